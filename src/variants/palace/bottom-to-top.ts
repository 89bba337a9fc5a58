import type { Palace, Rank } from "../../index";
import { rankSetting, type Shipped } from "../define";
import { landing, landingCards, specialRank, startWith } from "./common";

/** The settings of `bottomToTop`. */
export type BottomToTopSettings = {
  /** The rank that does it. Default `"X"`. */
  readonly rank: Rank;
};

/** A card leaves the game, and brings the pile's bottom card to the top. */
export const bottomToTop: Shipped<Palace, BottomToTopSettings> = {
  label: "Bottom to top",
  description: "A card leaves the game, and brings the pile's bottom card to the top.",
  group: "special",
  settings: {
    rank: rankSetting("X", "The rank that brings the bottom card up."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `${startWith(rank)} loses any other effect: it leaves the game, and brings the pile's bottom card to the top.`,
    },
    ...specialRank(rank),
    afterMove(_state, _move, actions) {
      if (landing(actions.played) !== rank) return;
      actions.discard(landingCards(actions.played));
      actions.dropEffects();
      actions.bottomToTop();
    },
  }),
};
