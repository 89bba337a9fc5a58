import { aRank } from "../../cards/text";
import type { Palace, Rank } from "../../index";
import { rankSetting, type Shipped } from "../define";
import { landing, otherSeats, rankPlayed, seatLabel, specialRank } from "./common";

/** The settings of `swapHands`. */
export type SwapHandsSettings = {
  /** The rank that does it. Default `"9"`. */
  readonly rank: Rank;
};

/** A card swaps its player's hand for that of a chosen player. */
export const swapHands: Shipped<Palace, SwapHandsSettings> = {
  label: "Swap hands",
  description: "A card swaps its player's hand for that of a chosen player.",
  group: "special",
  settings: {
    rank: rankSetting("9", "The rank that swaps hands."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `Whoever plays ${aRank(rank)} swaps the rest of their hand, before drawing, with a player of their choice.`,
      question: "Whose hand do you take?",
      choice: seatLabel,
    },
    ...specialRank(rank),
    choices: (view, move) => (rankPlayed(move) === rank ? otherSeats(view) : []),
    afterMove(_state, { player, choice }, actions) {
      if (choice !== undefined && landing(actions.played) === rank) actions.swapHands(player, Number(choice));
    },
  }),
};
