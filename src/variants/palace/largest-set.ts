import { times } from "../../cards/lists";
import type { Palace } from "../../palace/types";
import { countSetting, type Shipped } from "../define";

/** The settings of `largestSet`. */
export type LargestSetSettings = {
  /** The most cards of one rank in a play, from 1 to 8. Default 4. */
  readonly count: number;
};

const MOST = 8;

/** A play has at most a certain number of cards of one rank. */
export const largestSet: Shipped<Palace, LargestSetSettings> = {
  label: "Largest set",
  description: "A play has at most a certain number of cards of one rank.",
  group: "play",
  settings: {
    count: /* @__PURE__ */ countSetting(4, 1, MOST, "Most cards", "The most cards of one rank in a play."),
  },
  settles: ({ count }) => times(MOST - count, (i) => `whether a set of ${count + 1 + i} may be played`),
  create: ({ count }) => ({
    text: {
      rule:
        count === 1
          ? "On your turn play one card: cards of one rank are not played together."
          : `A play has at most ${count} cards of one rank.`,
    },
    replaces: () => (count === 1 ? ["sets"] : []),
    allow(_view, move) {
      const cards = move.type === "play" ? move.cards : [];
      const isTooLarge = cards.some((card) => cards.filter((other) => other[0] === card[0]).length > count);
      return !isTooLarge || `Play at most ${count === 1 ? "one card" : `${count} cards`} of a rank`;
    },
  }),
};
