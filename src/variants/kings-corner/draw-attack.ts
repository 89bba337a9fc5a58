import { RANKS, rankOf, type SuitedRank } from "../../cards/card";
import { aRank } from "../../cards/text";
import type { KingsCorner } from "../../kings-corner/types";
import { countSetting, rankSetting, type Shipped } from "../define";

/** The settings of `drawAttack`. */
export type DrawAttackSettings = {
  /** The rank that triggers the rule. Default `"J"`. */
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
    rank: /* @__PURE__ */ rankSetting("J", "The rank that makes the next player draw.", RANKS),
    count: /* @__PURE__ */ countSetting(2, 1, 3, "Cards drawn", "How many cards the next player draws."),
  },
  create: ({ rank, count }) => ({
    text: {
      rule: `Playing ${aRank(rank)} makes the next player draw ${count === 1 ? "a card" : `${count} cards`}.`,
      event({ detail }, { name, whom }) {
        const { player, victim } = detail as { player: number; victim: number };
        return `${name(player)} played ${aRank(rank)}, which made ${whom(victim)} draw`;
      },
    },
    hasEffect: (card) => rankOf(card) === rank,
    afterMove(state, move, { draw, seatAfter, emit }) {
      if (move.type !== "play" || rankOf(move.card) !== rank || state.stock.length === 0) return;
      const victim = seatAfter(move.player);
      emit({ player: move.player, victim });
      draw(victim, count);
    },
  }),
};
