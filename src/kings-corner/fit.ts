import { type Card, isRed } from "../cards/card";
import { ALL_RANKS, rankIndex, rankTable } from "../cards/order";
import { aRank } from "../cards/text";
import type { Law } from "../core/engine";
import { isCorner, type Spot } from "./spots";
import type { KingsCorner } from "./types";

const HEIGHT: Int8Array = /* @__PURE__ */ rankTable("A23456789TJQK");

/** A set of kinds of card, with a bit for each rank in each colour. */
export type KindSet = number;

/** The set of all kinds. */
export const ANY_KIND: KindSet = 0x3ffffff;

const KINGS: KindSet = 0x3000000;

/** The set of just this card's rank and colour. */
export function kindBit(card: Card): KindSet {
  return (isRed(card) ? 2 : 1) << (2 * HEIGHT[card.charCodeAt(0)]!);
}

/** Whether a card is a king. */
export function isKing(card: Card): boolean {
  return card[0] === "K";
}

/** What a pile takes, variants aside. */
export function usualKinds(pile: readonly Card[], to: Spot): KindSet {
  if (pile.length === 0) return isCorner(to) ? KINGS : ANY_KIND;
  // One rank lower in the other colour. Below an ace the bit is shifted out.
  const top = pile[pile.length - 1]!;
  return kindBit(top) >> (isRed(top) ? 3 : 1);
}

/** Whether a card, or a pile with this base, fits at a spot. */
export function fitsOn(
  card: Card,
  pile: readonly Card[],
  to: Spot,
  { rules, fits }: Law<KingsCorner>,
): boolean {
  const usual = (usualKinds(pile, to) & kindBit(card)) !== 0;
  return fits ? fits({ card, pile: [...pile], to, rules }, usual) : usual;
}

/** Whether a pile may be moved to a spot at all. Moving to an empty side changes nothing, and could go on for ever. */
export function isDestination(from: Spot, to: Spot, pile: readonly Card[]): boolean {
  return to !== from && (pile.length > 0 || isCorner(to));
}

/** Tells a player why a card does not fit. */
export function whyNoFit(card: Card, pile: readonly Card[], to: Spot): string {
  const top = pile.at(-1);
  const fault = `${card} does not fit ${top ? `on ${top}` : `at ${to}`}`;
  if (usualKinds(pile, to) & kindBit(card)) return `${fault} under this table's variants`;
  if (top === undefined) return `${fault}: only a king opens a corner`;
  if (top[0] === "A") return `${fault}: nothing goes on an ace`;
  const wanted = aRank(ALL_RANKS[rankIndex(top) - 1] ?? "A").split(" ")[1];
  return `${fault}: it takes a ${isRed(top) ? "black" : "red"} ${wanted}`;
}
