// Compares what a player typed with the legal moves.
import { type Card, colorOf, isCard, type Rank } from "../cards/card";
import { filled, withoutOne } from "../cards/lists";
import { sortCards } from "../cards/order";
import { CORNERS, isCorner, SIDES, SPOTS, type Spot } from "../cards/spots";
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

function spotsOf(move: AnyMove): Spot[] {
  if (!("to" in move)) return [];
  return "from" in move ? [move.from, move.to] : [move.to];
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

/**
 * The meanings with what only the position can tell: the cards to keep, the spot of a card to play on, the corner
 * that is meant, or the pile that is named by its bottom card.
 */
export function inPosition(meaning: Meaning, view: AnyView): Meaning[] {
  if (view.game === "palace") {
    const dealt = filled(view.players[view.viewer ?? 0]!.faceUp);
    return [meaning.keeps ? { ...meaning, cards: dealt } : meaning];
  }
  if (meaning.corner && meaning.cards.length + meaning.spots.length === 1 && !meaning.spots.some(isCorner)) {
    // A player who says "in the corner" does not mind which empty corner it is.
    const open = CORNERS.filter((spot) => view.piles[spot].length > 0);
    const empty = CORNERS.filter((spot) => view.piles[spot].length === 0).slice(0, 1);
    return [...empty, ...open].flatMap((to) =>
      inPosition({ ...meaning, spots: [...meaning.spots, to] }, view),
    );
  }
  const [card, target] = meaning.cards;
  if (card === undefined || meaning.all || meaning.cards.length + meaning.spots.length !== 2)
    return [meaning];
  const targets = target
    ? SPOTS.filter((spot) => view.piles[spot].at(-1)?.startsWith(target))
    : meaning.spots;
  if (targets.length === 0) return [meaning];
  const isHeld = view.hand.some((held) => held.startsWith(card));
  const piles = isHeld ? [] : SIDES.filter((side) => view.piles[side][0]?.startsWith(card));
  return targets.flatMap((to): Meaning[] =>
    piles.length > 0
      ? piles.map((from) => ({ types: ["movePile"], cards: [], spots: [from, to] }))
      : [{ ...meaning, cards: [card], spots: [to] }],
  );
}

function matches(move: AnyMove, { types, cards, all, spots, slot }: Meaning): boolean {
  const usualTypes = cards.length > 0 ? ["play", "arrange"] : ["movePile"];
  if (!(types ?? usualTypes).includes(move.type)) return false;
  // "Move" names a play only together with a card.
  if (move.type === "play" && types?.includes("movePile") && cards.length === 0) return false;
  if (slot !== undefined && !("slot" in move && move.slot === slot)) return false;
  if (spots.some((spot, i) => spot !== spotsOf(move)[i])) return false;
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
  return JSON.stringify([move.type, sortCards(cardsOf(move)).map(kindOf), spotsOf(move), move.choice]);
}
