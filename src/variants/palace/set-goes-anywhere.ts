import type { Palace } from "../../palace/types";
import { countSetting, type Shipped } from "../define";

/** The settings of `setGoesAnywhere`. */
export type SetGoesAnywhereSettings = {
  /** The fewest cards of such a set: 2 to 4. Default 4. */
  readonly count: number;
};

/** A large set of one rank fits on anything. */
export const setGoesAnywhere: Shipped<Palace, SetGoesAnywhereSettings> = {
  label: "A set goes anywhere",
  description: "A large set of one rank fits on anything.",
  group: "play",
  settings: {
    count: /* @__PURE__ */ countSetting(
      4,
      2,
      4,
      "Cards in the set",
      "The fewest cards that fit on anything.",
    ),
  },
  settles: ({ count }) => [`whether a set of ${count} may be played`],
  create: ({ count }) => ({
    text: { rule: `A set of ${count} or more cards of one rank fits on anything.` },
    fits: ({ cards }, usual) => usual || cards.length >= count,
  }),
};
