import { sortKey } from "../../cards/order";
import { isCorner } from "../../cards/spots";
import type { Card, KingsCorner, KingsCornerMove } from "../../index";
import { kindAt, usuallyFits } from "../../kings-corner/fit";
import { best, type FairPolicy, type Trait } from "../policy";

/** From 0 for an ace to 12 for a king. */
function heightOf(card: Card): number {
  return kindAt(sortKey(card)) >> 1;
}

/** The rank that the variant `wildRank` makes wild, if it is on. */
function wildRankOf({ variantSettings }: KingsCorner["state" | "view"]): string | undefined {
  return (variantSettings?.wildRank as { rank?: string } | undefined)?.rank;
}

/** Whether a variant makes some cards wild. */
export function hasWildCards(position: KingsCorner["state" | "view"]): boolean {
  return wildRankOf(position) !== undefined;
}

/** Whether a move plays a card of that rank. */
export function playsWild(position: KingsCorner["state" | "view"], move: KingsCornerMove): boolean {
  return move.type === "play" && move.card[0] === wildRankOf(position);
}

/** Whether a move plays a card into an empty side. */
export function fillsSide({ piles }: KingsCorner["state" | "view"], move: KingsCornerMove): boolean {
  return move.type === "play" && !isCorner(move.to) && piles[move.to].length === 0;
}

/**
 * Makes every move it can: pile moves, then plays from the highest card down, and empty sides last. A variant's
 * `choice` it makes at random.
 */
export const playsAll: Trait<KingsCorner> = (position, move, random) => {
  const luck = move.choice === undefined ? 0 : random();
  if (move.type !== "play") return (move.type === "movePile" ? 100 : 0) + luck;
  return (fillsSide(position, move) ? 10 : 50) + heightOf(move.card) + luck;
};

/**
 * As {@link playsAll}, but it makes last the moves that only a variant allows, and after those the plays of a
 * `wildRank` card. Such a move starts a new run, and buries a card on which the old one might have gone on.
 */
export const sparesWilds: Trait<KingsCorner> = (position, move, random) => {
  const usual = playsAll(position, move, random);
  if (move.type === "endTurn") return usual;
  const { piles } = position;
  if (playsWild(position, move)) return 1 + usual / 100;
  const card = move.type === "play" ? move.card : piles[move.from][0]!;
  return usuallyFits(card, piles[move.to], move.to) ? usual : 3 + (heightOf(card) + usual / 200) / 2;
};

/** Overlooks pile moves more often than not, and plays its cards in any order. */
export const overlooks: Trait<KingsCorner> = (_, move, random) =>
  move.type === "endTurn" ? 0.6 : random() + (move.type === "play" ? 0.5 : 0);

/** Plays all it can. */
export const greedy: FairPolicy<KingsCorner> = /* @__PURE__ */ best<KingsCorner>(playsAll);

/** Holds everything back, and when the rules demand a move makes just that one. */
export const holding: FairPolicy<KingsCorner> = (position, moves, random) => {
  const ends = moves.filter(({ type }) => type === "endTurn");
  return greedy(position, ends.length > 0 ? ends : moves, random);
};
