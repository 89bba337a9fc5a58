import { type Palace, palace, rankOf } from "../../index";
import type { Shipped } from "../define";
import { landing } from "./common";

/** A see-through card on a card that skips does so too. */
export const transparentRepeats: Shipped<Palace> = {
  label: "See-through cards repeat a skip",
  description: "A see-through card on a card that skips does so too.",
  group: "special",
  create: () => ({
    text: { rule: "A see-through card skips the next player if the card to beat beneath it does." },
    afterMove(state, _move, { played, skip }) {
      const rank = landing(played);
      const { rules } = state;
      if (!rank || !rules.specials[rank].includes("transparent")) return;
      const beneath = palace.cardToBeat(state.pile, rules);
      if (beneath && rules.specials[rankOf(beneath)].includes("skip")) skip(1);
    },
  }),
};
