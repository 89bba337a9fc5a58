import { rankName } from "../../cards/text";
import { compareCards, type Palace, palace, type Rank, rankOf } from "../../index";
import { flagSetting, rankSetting, type Shipped } from "../define";
import { landing, specialRank, startWith } from "./common";

/** The settings of `invert`. */
export type InvertSettings = {
  /** The rank that does it. Default `"9"`. */
  readonly rank: Rank;
  /** Whether the usual order returns when the pile is taken or burned. Default `true`. */
  readonly resets: boolean;
};

/** A card turns the order of the ranks over. */
export const invert: Shipped<Palace, InvertSettings, boolean> = {
  label: "Upside-down order",
  description: "A card turns the order of the ranks over.",
  group: "special",
  settings: {
    rank: rankSetting("9", "The rank that turns the order over."),
    resets: flagSetting(
      true,
      "Ends with the pile",
      "The usual order returns when the pile is taken or burned.",
    ),
  },
  create: ({ rank, resets }) => ({
    text: {
      rule: `${startWith(rank)} turns the order over: equal or lower cards must be played, until the next ${rankName(rank)}${resets ? " or until the pile is gone" : ""}.`,
      event: ({ detail }) =>
        `${(detail as { inverted: boolean }).inverted ? "Lower" : "Higher"} cards must now be played`,
    },
    ...specialRank(rank),
    data: () => false,
    isData: (data) => typeof data === "boolean",
    fits({ cards, pile, rules }, usual, inverted) {
      const toBeat = inverted && palace.cardToBeat(pile, rules);
      if (!toBeat) return usual;
      const played = landing(cards)!;
      const hasOwnRule = rules.specials[rankOf(toBeat)].some(
        (effect) => effect === "reset" || effect === "lower",
      );
      if (hasOwnRule || rules.specials[played].includes("wild")) return usual;
      return played === rankOf(toBeat) || compareCards(cards[0]!, toBeat) < 0;
    },
    // After the burn, so that it knows whether the pile has gone.
    afterDraw(state, _move, { played, data, setData, emit }) {
      const turned = data !== (landing(played) === rank);
      const inverted = turned && !(resets && state.pile.length === 0);
      if (inverted === data) return;
      setData(inverted);
      emit({ inverted });
    },
  }),
};
