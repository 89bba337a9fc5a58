import { type Card, colorOf } from "../cards/card";
import { ALL_RANKS, cardAt, rankIndex, sortKey } from "../cards/order";
import { aRank } from "../cards/text";
import type { LegalityContext } from "../core/engine";
import { isCorner, type Spot } from "./spots";
import type { KingsCorner } from "./types";

/** By sort key. A table, since the processor cannot predict a branch on a card's colour. */
const KINDS: Int8Array = /* @__PURE__ */ Int8Array.from({ length: 52 }, (_, key) => {
  const card = cardAt(key);
  return 2 * "A23456789TJQK".indexOf(card[0]!) + Number(colorOf(card) === "red");
});

/** A set of kinds of card, with a bit for each rank in each colour. */
export type KindSet = number;

/** The set of all kinds. */
export const ANY_KIND: KindSet = 0x3ffffff;

const KINGS: KindSet = 0x3000000;

/** The rank and colour of the card with this sort key, from 0 for a black ace to 25 for a red king. */
export function kindAt(key: number): number {
  return KINDS[key]!;
}

function isIn(kinds: KindSet, card: Card): boolean {
  return ((kinds >> kindAt(sortKey(card))) & 1) === 1;
}

/** Whether a card is a king. */
export function isKing(card: Card): boolean {
  return isIn(KINGS, card);
}

/** What a pile takes, variants aside. */
export function usualKinds(pile: readonly Card[], to: Spot): KindSet {
  if (pile.length === 0) return isCorner(to) ? KINGS : ANY_KIND;
  // One rank lower in the other colour. Below an ace the bit is shifted out.
  return (1 << (kindAt(sortKey(pile[pile.length - 1]!)) ^ 1)) >> 2;
}

/** Whether a card, or a pile with this base, fits at a spot. */
export function fitsOn(
  card: Card,
  pile: readonly Card[],
  to: Spot,
  { rules, fits }: LegalityContext<KingsCorner>,
): boolean {
  const usual = isIn(usualKinds(pile, to), card);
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
  if (isIn(usualKinds(pile, to), card)) return `${fault} under this table's variants`;
  if (top === undefined) return `${fault}: only a king opens a corner`;
  if (top[0] === "A") return `${fault}: nothing goes on an ace`;
  const wanted = aRank(ALL_RANKS[rankIndex(top) - 1] ?? "A").split(" ")[1];
  return `${fault}: it takes a ${colorOf(top) === "red" ? "black" : "red"} ${wanted}`;
}
