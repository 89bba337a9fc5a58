import type { Rank } from "../../cards/card";
import { aRank } from "../../cards/text";
import type { Palace } from "../../palace/types";
import { cardCount } from "../../palace/zones";
import { rankSetting, type Shipped } from "../define";
import {
  chosenPlayer,
  effectNames,
  lastRank,
  otherSeats,
  rankPlayed,
  seatLabel,
  specialRank,
} from "./common";

/** The settings of `chooseNext`. */
export type ChooseNextSettings = {
  /** The rank that triggers the rule. Default `"Q"`. */
  readonly rank: Rank;
};

/** A card lets its player choose who goes next. */
export const chooseNext: Shipped<Palace, ChooseNextSettings> = {
  label: "Choose who is next",
  description: "A card lets its player choose who goes next.",
  group: "special",
  ownsRank: true,
  settings: {
    rank: /* @__PURE__ */ rankSetting("Q", "The rank that chooses."),
  },
  create: ({ rank }) => ({
    text: {
      rule: `Whoever plays ${aRank(rank)} chooses who goes next.`,
      question: "Who goes next?",
      choice: seatLabel,
      event({ detail }, { name, whom }) {
        const { player, next } = detail as { player: number; next: number };
        return `${name(player)} played ${aRank(rank)} and chose ${whom(next)} to go next`;
      },
    },
    ...specialRank(rank),
    replaces: () => effectNames(rank, ["skip"]),
    choices: (view, move) => (rankPlayed(move) === rank ? otherSeats(view) : []),
    // The turn is safest with whoever is furthest from going out.
    rateChoice: (view, move) => cardCount(chosenPlayer(view, move)),
    afterMove(_state, { player, choice }, { played, setTurn }) {
      const next = Number(choice);
      if (choice !== undefined && lastRank(played) === rank) setTurn(next, { player, next });
    },
  }),
};
