import { type KingsCorner, rankOf, SIDES, type Variant } from "cardshed";

/** Kings Corner: a king may not fill an empty side. */
export const noKingOnSide: Variant<KingsCorner> = {
  name: "no-king-on-side",
  fits: ({ card, to }, usual) => usual && !(rankOf(card) === "K" && SIDES.some((side) => side === to)),
};
