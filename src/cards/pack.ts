import { type Card, RANKS, SUITS } from "./card";
import { indexIn } from "./lists";

/** The rules that say which cards are in play. */
export interface PackRules {
  readonly decks: number;
  readonly jokers?: number;
}

let deck: readonly Card[] | undefined;

/** Engines keep one copy of each property name, and such strings compare by address, which is quick. */
function interned(card: Card): Card {
  return Object.keys({ [card]: true })[0] as Card;
}

/** The unshuffled pack. The deal for a seed depends on this order, so it must never change. */
export function packOf({ decks, jokers = 0 }: PackRules): Card[] {
  deck ??= [...SUITS.flatMap((suit) => RANKS.map((rank) => interned(`${rank}${suit}`))), "XR", "XB"];
  const pack: Card[] = [];
  for (let i = 0; i < decks; i++) pack.push(...deck.slice(0, 52 + jokers));
  return pack;
}

/** Takes `cards` out of `pack`: what is left, and the first card that the pack ran out of. */
export function takeFrom(pack: readonly Card[], cards: Iterable<Card>): { rest: Card[]; extra?: Card } {
  const rest = [...pack];
  for (const card of cards) {
    const at = indexIn(rest, card);
    if (at < 0) return { rest, extra: card };
    rest.splice(at, 1);
  }
  return { rest };
}
