import { type Card, type Rank, rankOf } from "../../cards/card";
import { aRank, listed } from "../../cards/text";
import type { Palace } from "../../palace/types";
import { ranksSetting, type Shipped } from "../define";

/** The settings of `noLead`. */
export type NoLeadSettings = {
  /** The ranks that may not lead. Default `["2", "T"]`. */
  readonly ranks: readonly Rank[];
};

/** Some ranks may not be played on an empty pile. */
export const noLead: Shipped<Palace, NoLeadSettings> = {
  label: "Cards that may not lead",
  description: "Some ranks may not be played on an empty pile.",
  group: "play",
  settings: {
    ranks: /* @__PURE__ */ ranksSetting(["2", "T"], "Cards", "The ranks that may not start a pile."),
  },
  create: ({ ranks }) => ({
    text: {
      rule:
        ranks.length > 0
          ? `You may not play ${listed(ranks.map(aRank), "or")} on an empty pile, unless you have no other play.`
          : "Any card may be played on an empty pile.",
    },
    allow({ pile, hand, players, viewer }, move) {
      const isBarred = (card: Card | null): boolean => card === null || ranks.includes(rankOf(card));
      if (pile.length > 0 || move.type !== "play" || !isBarred(move.cards[0]!)) return true;
      const playable = hand.length > 0 ? hand : players[viewer]!.faceUp;
      return playable.every(isBarred) || "Start the pile with another card";
    },
  }),
};
