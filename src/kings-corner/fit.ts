import { type Card, colorOf } from "../cards/card";
import { cardAt, sortKey } from "../cards/order";
import { isCorner, type Spot } from "../cards/spots";
import type { FitContext } from "../core/engine";
import type { KingsCorner, KingsCornerState } from "./types";

/** Each card's kind, by sort key. Looking it up is quicker than testing the colour. */
const KINDS: Int8Array = /* @__PURE__ */ Int8Array.from({ length: 52 }, (_, key) => {
  const card = cardAt(key);
  return 2 * "A23456789TJQK".indexOf(card[0]!) + Number(colorOf(card) === "red");
});

/** A card's kind is its rank and colour, which is all that matters for fitting. This is a set of kinds, as bits. */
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

/** Whether a card fits at a spot, variants aside. */
export function usuallyFits(card: Card, pile: readonly Card[], to: Spot): boolean {
  return isIn(usualKinds(pile, to), card);
}

/** Whether a card, or a pile with this base, fits at a spot. */
export function fitsOn(
  card: Card,
  state: KingsCornerState,
  to: Spot,
  { rules, fits }: FitContext<KingsCorner>,
): boolean {
  const pile = state.piles[to];
  const usual = usuallyFits(card, pile, to);
  return fits ? fits({ card, pile: [...pile], to, rules }, usual, state.variantData) : usual;
}

/** Whether a pile may be moved to a spot at all. Moving to an empty side changes nothing, and could go on for ever. */
export function isDestination(from: Spot, to: Spot, pile: readonly Card[]): boolean {
  return to !== from && (pile.length > 0 || isCorner(to));
}
