import { SIDES } from "../../cards/spots";
import type { KingsCorner } from "../../kings-corner/types";
import type { Shipped } from "../define";

/** A king may not fill an empty side. */
export const noKingOnSide: Shipped<KingsCorner> = {
  label: "No king on a side",
  description: "A king may not fill an empty side.",
  group: "play",
  create: () => ({
    text: { rule: "Only a king opens a corner, and any card but a king fills an empty side." },
    replaces: () => ["emptySpots"],
    fits: ({ card, pile, to }, usual) =>
      usual && !(card[0] === "K" && pile.length === 0 && SIDES.some((side) => side === to)),
  }),
};
