import { type Card, RANKS, type Rank, SUITS } from "./card";
import { cardAt } from "./order";

/** More cards than any pack holds. */
export const CARD_LIMIT = 200;

/** The rules that say which cards are in play. */
interface PackRules {
  readonly decks: number;
  readonly jokers?: number;
  readonly withoutRanks?: readonly Rank[];
}

/** The unshuffled pack. The deal for a seed depends on this order, so it must never change. */
export function packOf({ decks, jokers = 0, withoutRanks }: PackRules): Card[] {
  const pack: Card[] = [];
  for (let deck = 0; deck < decks; deck++) {
    for (let suit = 0; suit < SUITS.length; suit++) {
      for (let rank = 0; rank < RANKS.length; rank++) pack.push(cardAt(4 * rank + suit));
    }
    pack.push(...(["XR", "XB"] as const).slice(0, jokers));
  }
  return withoutRanks?.length ? pack.filter((card) => !withoutRanks.includes(card[0] as Rank)) : pack;
}

/** Takes `cards` out of `pack`. It returns the `rest`, and as `extra` the first card that was not there to take. */
export function takeFrom(pack: readonly Card[], cards: Iterable<Card>): { rest: Card[]; extra?: Card } {
  const rest = [...pack];
  for (const card of cards) {
    const at = rest.indexOf(card);
    if (at < 0) return { rest, extra: card };
    rest.splice(at, 1);
  }
  return { rest };
}

/** Whether the pack has cards of a rank. */
export function isInPack(rank: Rank, { jokers = 0, withoutRanks }: PackRules): boolean {
  return rank === "X" ? jokers > 0 : !withoutRanks?.includes(rank);
}
