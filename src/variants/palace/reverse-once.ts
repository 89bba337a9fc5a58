import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { cardsOfLastRank, lastRank } from "./common";

/** A set of cards that reverse does so only once. */
export const reverseOnce: Shipped<Palace> = {
  label: "A set reverses once",
  description: "A set of cards that reverse does so only once.",
  group: "turns",
  create: () => ({
    text: {
      rule: "A set of cards that reverse the direction of play does so only once.",
      event: "The set reversed the direction only once",
    },
    afterDraw(state, _move, { played, burned, dropEffects, skip, emit }) {
      if (played.length < 2 || burned) return;
      const effects = state.rules.specials[lastRank(played)!];
      if (!effects.includes("reverse")) return;
      const extra = cardsOfLastRank(played).slice(1);
      if (extra.length === 0) return;
      emit(null);
      dropEffects(extra);
      if (effects.includes("skip")) skip(extra.length);
    },
  }),
};
