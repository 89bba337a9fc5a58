import { type Card, rankOf } from "../../cards/card";
import { cardToBeat } from "../../palace/fit";
import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { lastRank } from "./common";

/** A see-through card on a card that skips does so too. */
export const transparentRepeats: Shipped<Palace> = {
  label: "See-through cards repeat a skip",
  description: "A see-through card on a card that skips does so too.",
  group: "special",
  create: () => ({
    text: {
      rule: "A see-through card skips the next player if the card to beat beneath it does.",
      event: ({ detail }, words) =>
        `The see-through card repeated the skip of ${words.card((detail as { card: Card }).card)}`,
    },
    afterMove({ rules }, _move, { played, pile, skip }) {
      if (played.length === 0) return;
      const cards = pile();
      if (!rules.specials[lastRank(cards)!].includes("transparent")) return;
      const card = cardToBeat(cards, rules);
      if (card && rules.specials[rankOf(card)].includes("skip")) skip(1, { card });
    },
  }),
};
