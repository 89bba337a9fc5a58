import type { Card } from "../../cards/card";
import { without } from "../../cards/lists";
import { rankIndex } from "../../cards/order";
import type { PalaceMove, PalacePlayer, PalaceState, PalaceView } from "../../palace/types";
import { handAndFaceUp } from "../../palace/zones";
import { type Bits, lowest, rest } from "../bits";
import { ARRANGE, FLIP, FLIP_STOCK, MOST_ALIKE, PICK_UP, PICK_UP_WITH } from "./numbers";

/** The action that plays some cards of a rank. */
export function playAction(rank: number, count: number): number {
  return MOST_ALIKE * rank + count - 1;
}

/** The rank of a play's action. */
export function rankPlayed(action: number): number {
  return (action / MOST_ALIKE) | 0;
}

/** The number of ways to take some of a number of things. */
export function binomial(from: number, take: number): number {
  let ways = 1;
  for (let i = 0; i < take; i++) ways = (ways * (from - i)) / (i + 1);
  return ways;
}

/** The place of a set among all sets of its size, in rising order of their bits. */
export function subsetIndex(subset: Bits): number {
  let index = 0;
  for (let bits = subset, i = 1; bits !== 0; bits = rest(bits), i++) index += binomial(lowest(bits), i);
  return index;
}

/** The set of this size that has this {@link subsetIndex}. */
export function subsetAt(index: number, size: number): Bits {
  let subset = 0;
  for (let left = index, i = size; i > 0; i--) {
    let position = i - 1;
    while (binomial(position + 1, i) <= left) position++;
    left -= binomial(position, i);
    subset |= 1 << position;
  }
  return subset;
}

/** Of several cards of a rank, an arrangement always names the first. */
function arrangement(own: PalacePlayer, faceUp: readonly Card[]): Bits {
  const ranks = handAndFaceUp(own)
    .map(rankIndex)
    .sort((a, b) => a - b);
  let subset = 0;
  for (const card of faceUp) {
    let position = ranks.indexOf(rankIndex(card));
    while ((subset >> position) & 1) position++;
    subset |= 1 << position;
  }
  return subset;
}

/** The action of a legal move. */
export function actionOf({ players }: PalaceState | PalaceView, move: PalaceMove): number {
  switch (move.type) {
    case "play":
      return playAction(rankIndex(move.cards[0]!), move.cards.length);
    case "flip":
      return FLIP + move.slot;
    case "flipStock":
      return FLIP_STOCK;
    case "pickUp":
      return move.card === undefined ? PICK_UP : PICK_UP_WITH + rankIndex(move.card);
    case "arrange":
      return ARRANGE + subsetIndex(arrangement(players[move.player] as PalacePlayer, move.faceUp));
  }
}

/** Of moves that differ only by suit, the one that shows least: known cards are played first, and face-up cards stay. */
export function preferred({ players }: PalaceView, moves: readonly PalaceMove[]): PalaceMove {
  const { known, faceUp } = players[moves[0]!.player]!;
  const cardsShown = (move: PalaceMove): number => {
    if (move.type === "play") return without(known, move.cards).length;
    if (move.type !== "arrange") return 0;
    const fromHand = without<Card | null>(move.faceUp, faceUp);
    return MOST_ALIKE * fromHand.length + without(known, fromHand).length;
  };
  return moves.reduce((best, move) => (cardsShown(move) < cardsShown(best) ? move : best));
}
