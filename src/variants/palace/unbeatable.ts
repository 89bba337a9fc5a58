import { aRank } from "../../cards/text";
import { type Palace, palace, type Rank } from "../../index";
import { rankSetting, type Shipped } from "../define";
import { landing, specialRank } from "./common";

/** The settings of `unbeatable`. */
export type UnbeatableSettings = {
  /** The rank that does it. Default `"J"`. */
  readonly rank: Rank;
};

/** Only its own rank or a wild card goes on a card. */
export const unbeatable: Shipped<Palace, UnbeatableSettings> = {
  label: "Unbeatable card",
  description: "Only its own rank or a wild card goes on a card.",
  group: "special",
  settings: {
    rank: rankSetting("J", "The rank that higher cards do not beat."),
  },
  create: ({ rank }) => ({
    text: { rule: `Only ${aRank(rank)} or a wild card goes on ${aRank(rank)}.` },
    ...specialRank(rank),
    fits({ cards, pile, rules }, usual) {
      if (!usual || palace.cardToBeat(pile, rules)?.[0] !== rank) return usual;
      const played = landing(cards)!;
      return played === rank || rules.specials[played].includes("wild");
    },
  }),
};
