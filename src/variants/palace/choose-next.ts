import { aRank } from "../../cards/text";
import type { Palace, Rank } from "../../index";
import { rankSetting, type Shipped } from "../define";
import { landing, otherSeats, rankPlayed, seatLabel, specialRank } from "./common";

/** The settings of `chooseNext`. */
export type ChooseNextSettings = {
  /** The rank that does it. Default `"Q"`. */
  readonly rank: Rank;
};

/** A card lets its player choose who goes next. */
export const chooseNext: Shipped<Palace, ChooseNextSettings> = {
  label: "Choose who is next",
  description: "A card lets its player choose who goes next.",
  group: "special",
  settings: {
    rank: rankSetting("Q", "The rank that chooses."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `Whoever plays ${aRank(rank)} chooses who goes next.`,
      question: "Who goes next?",
      choice: seatLabel,
    },
    ...specialRank(rank),
    choices: (view, move) => (rankPlayed(move) === rank ? otherSeats(view) : []),
    afterMove(_state, { choice }, actions) {
      if (choice !== undefined && landing(actions.played) === rank) actions.setTurn(Number(choice));
    },
  }),
};
