import type { Palace } from "../../index";
import type { Shipped } from "../define";
import { landing, landingCards } from "./common";

/** A set of cards that reverse does so only once. */
export const reverseOnce: Shipped<Palace> = {
  label: "A set reverses once",
  description: "A set of cards that reverse does so only once.",
  group: "turns",
  create: () => ({
    text: { rule: "A set of cards that reverse the direction of play does so only once." },
    afterMove(state, _move, { played, dropEffects, skip }) {
      if (played.length < 2) return;
      const effects = state.rules.specials[landing(played)!];
      if (!effects.includes("reverse")) return;
      const extra = landingCards(played).slice(1);
      dropEffects(extra);
      if (effects.includes("skip")) skip(extra.length);
    },
  }),
};
