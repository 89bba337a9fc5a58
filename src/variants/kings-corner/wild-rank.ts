import { RANKS, rankOf, type SuitedRank } from "../../cards/card";
import { rankName } from "../../cards/text";
import type { KingsCorner } from "../../kings-corner/types";
import { rankSetting, type Shipped } from "../define";

/** The settings of `wildRank`. */
export type WildRankSettings = {
  /** The rank that triggers the rule. Default `"J"`. */
  readonly rank: SuitedRank;
};

/** A card goes on almost any pile, and any card goes on it. */
export const wildRank: Shipped<KingsCorner, WildRankSettings> = {
  label: "Wild card",
  description: "A card goes on almost any pile, and any card goes on it.",
  group: "special",
  settings: {
    rank: /* @__PURE__ */ rankSetting("J", "The rank that is wild.", RANKS),
  },
  create: ({ rank }) => ({
    text: {
      rule: `Any ${rankName(rank)} is wild: it goes on any pile that has cards, but not on an ace, and any card goes on it.`,
    },
    hasEffect: (card) => rankOf(card) === rank,
    fits({ card, pile }, usual) {
      const top = pile.at(-1)?.[0];
      return usual || top === rank || (card[0] === rank && top !== undefined && top !== "A");
    },
  }),
};
