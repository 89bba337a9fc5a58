import { type Rank, rankOf } from "../../cards/card";
import { compareCards } from "../../cards/order";
import { rankName } from "../../cards/text";
import type { Palace } from "../../palace/types";
import { flagSetting, rankSetting, type Shipped } from "../define";
import { lastRank, specialRank, startWith } from "./common";

/** The settings of `invert`. */
export type InvertSettings = {
  /** The rank that triggers the rule. Default `"9"`. */
  readonly rank: Rank;
  /** Whether the usual order returns when the pile is taken or burned. Default `true`. */
  readonly resets: boolean;
};

/** The status while the order of the ranks is upside down. */
export type InvertedStatus = { readonly kind: "inverted" };

/** A card turns the order of the ranks over. */
export const invert: Shipped<Palace, InvertSettings, boolean> = {
  label: "Upside-down order",
  description: "A card turns the order of the ranks over.",
  group: "special",
  settings: {
    rank: /* @__PURE__ */ rankSetting("9", "The rank that turns the order over."),
    resets: /* @__PURE__ */ flagSetting(
      true,
      "Ends with the pile",
      "The usual order returns when the pile is taken or burned.",
    ),
  },
  create: ({ rank, resets }) => ({
    text: {
      rule: `${startWith(rank)} turns the order over, so that lower cards beat higher ones, until the next ${rankName(rank)}${resets ? " or until the pile is gone" : ""}.`,
      event: ({ detail }) =>
        (detail as { inverted: boolean }).inverted
          ? `${startWith(rank)} turned the order over: lower cards must now be played`
          : "The usual order returned: higher cards must now be played",
      status: "The order is upside down: lower cards beat higher ones",
    },
    ...specialRank(rank),
    data: () => false,
    isData: (data) => typeof data === "boolean",
    status: ({ ending }, inverted): InvertedStatus[] =>
      inverted && ending === null ? [{ kind: "inverted" }] : [],
    fits({ cards, toBeat, rules }, usual, inverted) {
      if (!inverted || !toBeat) return usual;
      const played = lastRank(cards)!;
      const hasOwnRule = rules.specials[rankOf(toBeat)].some(
        (effect) => effect === "reset" || effect === "lower",
      );
      if (hasOwnRule || rules.specials[played].includes("wild")) return usual;
      return played === rankOf(toBeat) || compareCards(cards[0]!, toBeat) < 0;
    },
    // This runs after the burn, so that it knows whether the pile has gone.
    afterDraw(state, _move, { played, data, setData, emit }) {
      const turned = data !== (lastRank(played) === rank);
      const inverted = turned && !(resets && state.pile.length === 0);
      if (inverted === data) return;
      setData(inverted);
      emit({ inverted });
    },
  }),
};
