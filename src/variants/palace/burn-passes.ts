import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";

/** The settings of `burnPasses`. */
export type BurnPassesSettings = {
  /** Whether the turn passes after `"any"` burn (the default), or only after a burn by a `"set"` of one rank. */
  readonly by: "any" | "set";
};

/** After a burn, the turn passes to the next player. */
export const burnPasses: Shipped<Palace, BurnPassesSettings> = {
  label: "A burn passes the turn",
  description: "After a burn, the turn passes to the next player.",
  group: "turns",
  settings: {
    by: {
      type: "choice",
      values: ["any", "set"],
      default: "any",
      words: {
        label: "Which burns",
        description: "The burns after which the turn passes.",
        values: { any: "Every burn", set: "Only a burn by a set" },
      },
    },
  },
  create: ({ by }) => ({
    text: {
      rule:
        by === "any"
          ? "A burned pile leaves the game, and the turn passes to the next player."
          : "A burned pile leaves the game. If a set of one rank burned it the turn passes, and otherwise whoever burned it plays again.",
      event: "The turn passed after the burn",
    },
    replaces: () => ["burn"],
    afterDraw(_state, _move, { burned, passTurn }) {
      if (by === "any" ? burned !== null : burned === "four") passTurn(null);
    },
  }),
};
