import { type KingsCorner, SIDES } from "../../index";
import type { Shipped } from "../define";

/** A king may not fill an empty side. */
export const noKingOnSide: Shipped<KingsCorner> = {
  label: "No king on a side",
  description: "A king may not fill an empty side.",
  group: "play",
  create: () => ({
    text: { rule: "A king may not fill an empty side." },
    fits: ({ card, pile, to }, usual) =>
      usual && !(card[0] === "K" && pile.length === 0 && SIDES.some((side) => side === to)),
  }),
};
