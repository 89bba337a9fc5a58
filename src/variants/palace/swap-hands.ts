import type { Rank } from "../../cards/card";
import { aRank } from "../../cards/text";
import type { Palace } from "../../palace/types";
import { type Corrected, correctedData, rankSetting, type Shipped } from "../define";
import {
  chosenPlayer,
  lastRank,
  otherSeats,
  playsLastCards,
  rankPlayed,
  seatLabel,
  specialRank,
} from "./common";

/** The settings of `swapHands`. */
export type SwapHandsSettings = {
  /** The rank that triggers the rule. Default `"9"`. */
  readonly rank: Rank;
};

/** A card swaps its player's hand for that of a chosen player. */
export const swapHands: Shipped<Palace, SwapHandsSettings, Corrected> = {
  label: "Swap hands",
  description: "A card swaps its player's hand for that of a chosen player.",
  group: "special",
  ownsRank: true,
  settings: {
    rank: /* @__PURE__ */ rankSetting("9", "The rank that swaps hands."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `Whoever plays ${aRank(rank)} swaps the rest of their hand, before drawing, with a player of their choice. A player who goes out on it swaps nothing.`,
      question: "Whose hand do you take?",
      choice: seatLabel,
    },
    ...specialRank(rank),
    ...correctedData(),
    choices: (view, move, corrected) =>
      rankPlayed(move) === rank && !(corrected && playsLastCards(view, move)) ? otherSeats(view) : [],
    rateChoice: (view, move) => -chosenPlayer(view, move).hand.length,
    afterMove(_state, { player, choice }, actions) {
      if (choice !== undefined && lastRank(actions.played) === rank)
        actions.swapHands(player, Number(choice));
    },
  }),
};
