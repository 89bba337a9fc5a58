import type { Rank } from "../../cards/card";
import { aRank } from "../../cards/text";
import type { Palace } from "../../palace/types";
import { rankSetting, type Shipped } from "../define";
import { effectNames, lastRank, specialRank } from "./common";

/** The settings of `unbeatable`. */
export type UnbeatableSettings = {
  /** The rank that triggers the rule. Default `"J"`. */
  readonly rank: Rank;
};

/** Only its own rank or a wild card goes on a card. */
export const unbeatable: Shipped<Palace, UnbeatableSettings> = {
  label: "Unbeatable card",
  description: "Only its own rank or a wild card goes on a card.",
  group: "special",
  settings: {
    rank: /* @__PURE__ */ rankSetting("J", "The rank that higher cards do not beat."),
  },
  create: ({ rank }) => ({
    text: { rule: `Only ${aRank(rank)} or a wild card goes on ${aRank(rank)}.` },
    ...specialRank(rank),
    replaces: () => effectNames(rank, ["reset"]),
    fits({ cards, toBeat, rules }, usual) {
      if (!usual || toBeat?.[0] !== rank) return usual;
      const played = lastRank(cards)!;
      return played === rank || rules.specials[played].includes("wild");
    },
  }),
};
