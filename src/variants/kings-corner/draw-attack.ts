import { aRank } from "../../cards/text";
import { type KingsCorner, RANKS, rankOf, type SuitedRank } from "../../index";
import { countSetting, rankSetting, type Shipped } from "../define";

/** The settings of `drawAttack`. */
export type DrawAttackSettings = {
  /** The rank that does it. Default `"J"`. */
  readonly rank: SuitedRank;
  /** How many cards are drawn: 1 to 3. Default 2. */
  readonly count: number;
};

/** A card makes the next player draw. */
export const drawAttack: Shipped<KingsCorner, DrawAttackSettings> = {
  label: "Draw attack",
  description: "A card makes the next player draw.",
  group: "special",
  settings: {
    rank: rankSetting("J", "The rank that makes the next player draw.", RANKS),
    count: countSetting(2, 1, 3, "Cards drawn", "How many cards the next player draws."),
  },
  create: ({ rank, count }) => ({
    text: {
      rule: `Playing ${aRank(rank)} makes the next player draw ${count === 1 ? "a card" : `${count} cards`}.`,
    },
    hasEffect: (card) => rankOf(card) === rank,
    afterMove(_state, move, { draw, seatAfter }) {
      if (move.type === "play" && rankOf(move.card) === rank) draw(seatAfter(move.player), count);
    },
  }),
};
