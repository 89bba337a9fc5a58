// Compares what a player typed with the legal moves.
import { type Card, colorOf, isCard, type Rank } from "../cards/card";
import { withoutOne } from "../cards/lists";
import { sortCards } from "../cards/order";
import type { AnyView } from "../frontend/any-game";
import type { KingsCornerMove } from "../kings-corner/types";
import type { PalaceMove } from "../palace/types";
import type { Meaning } from "./typed-words";

/** A move of either game. */
export type AnyMove = PalaceMove | KingsCornerMove;

function cardsOf(move: AnyMove): readonly Card[] {
  if ("cards" in move) return move.cards;
  if ("faceUp" in move) return move.faceUp;
  return "card" in move && move.card ? [move.card] : [];
}

/** The cards among `held` that some cards and ranks stand for, or `undefined` for one that is not there. */
export function findCards(named: readonly (Card | Rank)[], held: readonly Card[]): (Card | undefined)[] {
  // Exact cards are taken first, so that a bare rank does not use one of them up.
  let left = named.filter(isCard).reduce(withoutOne<Card>, held);
  return named.map((name, i) => {
    if (isCard(name)) {
      const wanted = named.slice(0, i + 1).filter((other) => other === name).length;
      return held.filter((card) => card === name).length >= wanted ? name : undefined;
    }
    const card = left.find((other) => other[0] === name);
    if (card) left = withoutOne(left, card);
    return card;
  });
}

function matches(move: AnyMove, { types, cards, all, from, to, onto, slot }: Meaning): boolean {
  const usualTypes = cards.length > 0 ? ["play", "arrange"] : ["movePile"];
  // A meaning keeps its `onto` only if the position has no such card to play on.
  if (!(types ?? usualTypes).includes(move.type) || onto !== undefined) return false;
  // "Move" names a play only together with a card.
  if (move.type === "play" && types?.includes("movePile") && cards.length === 0) return false;
  const differs = ([field, named]: [string, unknown]): boolean =>
    named !== undefined && named !== Reflect.get(move, field);
  if (Object.entries({ slot, from, to }).some(differs)) return false;
  const own = cardsOf(move);
  if (all) return own.length > 0 && own.every((card) => card[0] === cards[0]);
  return cards.length === 0 || (own.length === cards.length && !findCards(cards, own).includes(undefined));
}

/** The moves that a meaning can stand for. */
export function movesFor(meaning: Meaning, moves: readonly AnyMove[]): AnyMove[] {
  const found = moves.filter((move) => matches(move, meaning));
  if (meaning.keeps) return found.map((move) => ({ ...move, faceUp: meaning.cards as Card[] }));
  const most = Math.max(0, ...found.map((move) => cardsOf(move).length));
  return meaning.all ? found.filter((move) => cardsOf(move).length === most) : found;
}

/** Text that is the same for two moves which differ only by face-down slot, or by a suit that changes nothing. */
export function keyOf(move: AnyMove, view: AnyView, suitsMatter: boolean): string {
  const kindOf = (card: Card): unknown => {
    if (suitsMatter) return card;
    if (view.game === "palace") return card[0];
    // A king that has already been charged as late is cheaper to keep than one that has not.
    return [card[0], colorOf(card), view.players[move.player]!.lateKings.includes(card)];
  };
  const spots = ["from" in move && move.from, "to" in move && move.to];
  return JSON.stringify([move.type, sortCards(cardsOf(move)).map(kindOf), spots, move.choice]);
}
