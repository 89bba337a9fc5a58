import { sortKey } from "../../cards/order";
import { isCorner } from "../../cards/spots";
import type { Card, KingsCorner, KingsCornerMove } from "../../index";
import { kindAt } from "../../kings-corner/fit";
import { best, type FairPolicy, type Trait } from "../policy";

/** From 0 for an ace to 12 for a king. */
function heightOf(card: Card): number {
  return kindAt(sortKey(card)) >> 1;
}

/** Whether a move plays a card into an empty side. */
export function fillsSide({ piles }: KingsCorner["state" | "view"], move: KingsCornerMove): boolean {
  return move.type === "play" && !isCorner(move.to) && piles[move.to].length === 0;
}

/** Makes every move it can: pile moves, then plays from the highest card down, and empty sides last. */
export const playsAll: Trait<KingsCorner> = (position, move) => {
  if (move.type !== "play") return move.type === "movePile" ? 100 : 0;
  return (fillsSide(position, move) ? 10 : 50) + heightOf(move.card);
};

/** Overlooks pile moves more often than not, and plays its cards in any order. */
export const overlooks: Trait<KingsCorner> = (_, move, random) =>
  move.type === "endTurn" ? 0.6 : random() + (move.type === "play" ? 0.5 : 0);

/** Plays all it can. */
export const greedy: FairPolicy<KingsCorner> = /* @__PURE__ */ best<KingsCorner>(playsAll);

/** Holds everything back, and when the rules demand a move makes just that one. */
export const holding: FairPolicy<KingsCorner> = (position, moves, random) =>
  moves.find(({ type }) => type === "endTurn") ?? greedy(position, moves, random);
