import { type Card, checkCard, checkCards, colorOf } from "../cards/card";
import { cardAt, sortKey } from "../cards/order";
import { isCorner, SIDES, SPOTS, type Spot } from "../cards/spots";
import { fitsUnderHooks } from "../core/variants/combined";
import type { Hooks } from "../core/variants/hooks";
import { fail, show } from "../errors";
import type { KingsCorner, KingsCornerPlacement, KingsCornerState } from "./types";

/** The ranks in the order that piles are built down from the king. */
const LOW_TO_HIGH = "A23456789TJQK";

/** Whether a card is a king. */
export function isKing(card: Card): boolean {
  return card[0] === "K";
}

/** The rule: a card goes on one that is a rank higher and of the other colour. */
function goesOn(card: Card, top: Card): boolean {
  return LOW_TO_HIGH.indexOf(card[0]!) + 1 === LOW_TO_HIGH.indexOf(top[0]!) && colorOf(card) !== colorOf(top);
}

/** A card's kind is its rank and colour, which is all that matters for fitting. This is a set of kinds, as bits. */
export type KindSet = number;

/** Each card's kind, by sort key. */
const KINDS: Int8Array = /* @__PURE__ */ Int8Array.from({ length: 52 }, (_, key) => {
  const card = cardAt(key);
  return 2 * LOW_TO_HIGH.indexOf(card[0]!) + Number(colorOf(card) === "red");
});

/** The rank and colour of the card with this sort key, from 0 for a black ace to 25 for a red king. */
export function kindAt(key: number): number {
  return KINDS[key]!;
}

/** The set of just this card's kind. */
export function kindOf(card: Card): KindSet {
  return 1 << kindAt(sortKey(card));
}

function kindsWhere(test: (card: Card) => boolean): KindSet {
  return KINDS.reduce((set, kind, key) => (test(cardAt(key)) ? set | (1 << kind) : set), 0);
}

/** The set of all kinds. */
export const ANY_KIND: KindSet = /* @__PURE__ */ kindsWhere(() => true);

const KINGS: KindSet = /* @__PURE__ */ kindsWhere(isKing);

/** What goes on each card, by its sort key. Trying each card in turn would make listing moves several times slower. */
const GOING_ON: Int32Array = /* @__PURE__ */ Int32Array.from(KINDS, (_, key) =>
  kindsWhere((card) => goesOn(card, cardAt(key))),
);

/** What a pile takes, by the options alone. An empty side takes any card, and an empty corner a king. */
export function usualKinds(pile: readonly Card[], to: Spot): KindSet {
  if (pile.length === 0) return isCorner(to) ? KINGS : ANY_KIND;
  return GOING_ON[sortKey(pile[pile.length - 1]!)]!;
}

/** Whether a card fits at a spot, by the options alone. */
export function usuallyFits(card: Card, pile: readonly Card[], to: Spot): boolean {
  return (usualKinds(pile, to) & kindOf(card)) !== 0;
}

/** What a `fits` hook is asked about a card, or about a pile whose base is that card. */
export function placementOf(
  card: Card,
  state: KingsCornerState,
  to: Spot,
  pile: readonly Card[] = state.piles[to],
): KingsCornerPlacement {
  return { card, pile: Object.freeze(pile), to, rules: state.rules };
}

/** Whether a card, or a pile with this base, fits at a spot under the options and the variants. */
export function fitsOn(
  card: Card,
  state: KingsCornerState,
  to: Spot,
  hooks: Hooks<KingsCorner>,
  pile: readonly Card[] = state.piles[to],
): boolean {
  const usual = usuallyFits(card, pile, to);
  return hooks.fits.length === 0
    ? usual
    : fitsUnderHooks(placementOf(card, state, to, pile), usual, state, hooks);
}

/** Answers a variant that asks whether a card fits at a spot. */
export function fitsAsked(
  state: KingsCornerState,
  { card, to, pile }: Readonly<Record<string, unknown>>,
  hooks: Hooks<KingsCorner>,
): boolean {
  if (!SPOTS.includes(to as Spot))
    fail("invalid-options", `The spot for fits must be one of ${SPOTS.join(", ")}, not ${show(to)}`);
  return fitsOn(
    checkCard(card),
    state,
    to as Spot,
    hooks,
    pile === undefined ? pile : checkCards(pile, "pile"),
  );
}

/** Whether a pile may be moved to a spot at all. Moving to an empty side changes nothing, and could go on for ever. */
export function isDestination(from: Spot, to: Spot, pile: readonly Card[]): boolean {
  return to !== from && (pile.length > 0 || isCorner(to));
}

/** The piles in the order of `SPOTS`. */
export function inSpotOrder({ N, E, S, W, NE, SE, SW, NW }: KingsCornerState["piles"]): (readonly Card[])[] {
  return [N, E, S, W, NE, SE, SW, NW];
}

/** The index of the first spot that is equivalent to this one. All empty sides are equivalent, and so are empty corners. */
export function firstAlike(piles: readonly (readonly Card[])[], spot: number): number {
  if (piles[spot]!.length > 0) return spot;
  let first = spot < SIDES.length ? 0 : SIDES.length;
  while (piles[first]!.length > 0) first++;
  return first;
}
