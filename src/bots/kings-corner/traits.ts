import type { Card, KingsCorner, KingsCornerMove } from "../../index";
import { best, type FairPolicy, type Trait } from "../policy";

/** By a card's first character code; rollouts read it millions of times. */
const HEIGHTS: Int8Array = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  "A23456789TJQK".indexOf(String.fromCharCode(code)),
);

/** From 0 for an ace to 12 for a king. */
export function heightOf(card: Card): number {
  return HEIGHTS[card.charCodeAt(0)]!;
}

/** Whether a move plays a card into an empty side. */
export function fillsSide({ piles }: KingsCorner["state" | "view"], move: KingsCornerMove): boolean {
  return move.type === "play" && move.to.length === 1 && piles[move.to].length === 0;
}

/** Makes every move it can: pile moves, then plays from the highest card down, and empty sides last. */
const playsAll: Trait<KingsCorner> = (table, move) => {
  if (move.type !== "play") return move.type === "movePile" ? 100 : 0;
  return (fillsSide(table, move) ? 10 : 50) + heightOf(move.card);
};

/** Overlooks pile moves more often than not, and plays its cards in any order. */
export const overlooks: Trait<KingsCorner> = (_, move, random) =>
  move.type === "endTurn" ? 0.6 : random() + (move.type === "play" ? 0.5 : 0);

/** Plays all it can. */
export const greedy: FairPolicy<KingsCorner> = /* @__PURE__ */ best<KingsCorner>(playsAll);

/** Holds everything back, and when the rules demand a move makes just that one. */
export const holding: FairPolicy<KingsCorner> = (table, moves, random) =>
  moves.find(({ type }) => type === "endTurn") ?? greedy(table, moves, random);
