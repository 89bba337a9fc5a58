import { hasResigned } from "../../core/seats";
import type { KingsCorner } from "../../index";
import type { Shipped } from "../define";

/** Of a number for each seat, that of this seat's partner. */
function partners(bySeat: readonly number[], seat: number): number {
  return bySeat[(seat + Math.floor(bySeat.length / 2)) % bySeat.length]!;
}

/** Players who sit opposite win and score together. */
export const partnerships: Shipped<KingsCorner> = {
  label: "Partnerships",
  description: "Players who sit opposite win and score together.",
  group: "end",
  create: () => ({
    text: {
      rule: "You and the player opposite are partners: you share the better of your places, and each score the sum of your points.",
    },
    suits: ({ players }) =>
      (players >= 4 && players % 2 === 0) || "It takes an even number of players, four or more",
    points: (_state, usual) => usual.map((points, seat) => points + partners(usual, seat)),
    places(state, usual) {
      // Whoever resigns gives up their share, as the points do too.
      const best = usual.map((place, seat) =>
        hasResigned(state, seat) ? place : Math.min(place, partners(usual, seat)),
      );
      return best.map((own) => 1 + best.filter((other) => other < own).length);
    },
  }),
};
