import type { Rank } from "../../cards/card";
import type { Palace } from "../../palace/types";
import { rankSetting, type Shipped } from "../define";
import { cardsOfLastRank, effectNames, lastRank, specialRank, startWith } from "./common";

/** The settings of `bottomToTop`. */
export type BottomToTopSettings = {
  /** The rank that triggers the rule. Default `"X"`. */
  readonly rank: Rank;
};

/** A card leaves the game, and brings the pile's bottom card to the top. */
export const bottomToTop: Shipped<Palace, BottomToTopSettings> = {
  label: "Bottom to top",
  description: "A card leaves the game, and brings the pile's bottom card to the top.",
  group: "special",
  ownsRank: true,
  settings: {
    rank: /* @__PURE__ */ rankSetting("X", "The rank that brings the bottom card up."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `${startWith(rank)} leaves the game, and brings the pile's bottom card to the top.`,
    },
    ...specialRank(rank),
    replaces: () => effectNames(rank),
    afterMove(_state, _move, actions) {
      if (lastRank(actions.played) !== rank) return;
      actions.discard(cardsOfLastRank(actions.played));
      actions.dropEffects();
      actions.bottomToTop();
    },
  }),
};
