import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { lastRank } from "./common";

/** A card does not go on its own rank. */
export const strictlyHigher: Shipped<Palace> = {
  label: "Strictly higher",
  description: "A card does not go on its own rank.",
  group: "play",
  create: () => ({
    text: {
      rule: "A card must be higher than the top card, and so does not go on its own rank. Wild cards and cards that force lower keep their rules. Aces are high.",
    },
    replaces: () => ["fit"],
    fits({ cards, toBeat, rules }, usual) {
      const played = lastRank(cards)!;
      if (toBeat?.[0] !== played) return usual;
      return usual && rules.specials[played].some((effect) => effect === "wild" || effect === "lower");
    },
  }),
};
