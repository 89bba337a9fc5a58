import { SUITS, type Suit, suitOf } from "../../cards/card";
import { SUIT_NAMES } from "../../cards/text";
import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";

/** The settings of `suitStarts`. */
export type SuitStartsSettings = {
  /** The suit that decides a tie. Default `"H"`. */
  readonly suit: Suit;
};

/** A suit decides who starts when several players hold the lowest rank. */
export const suitStarts: Shipped<Palace, SuitStartsSettings> = {
  label: "A suit starts",
  description: "A suit decides who starts when several players hold the lowest rank.",
  group: "turns",
  settings: {
    suit: {
      type: "choice",
      values: SUITS,
      default: "H",
      words: {
        label: "Suit",
        description: "The suit whose holder starts.",
        values: { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" },
      },
    },
  },
  // It emits no event, because that would tell everyone which card the starter holds.
  create: ({ suit }) => ({
    text: {
      rule: `If the lowest card decides who starts and several players have its rank, whoever has it in ${SUIT_NAMES[SUITS.indexOf(suit)]} starts.`,
    },
    suitsMatter: ({ phase }) => phase === "arrange",
    // Ranks are at least a half apart, so this never puts a card before a lower rank.
    startingOrder: (card, usual) => (suitOf(card) === suit ? usual - 0.25 : usual),
  }),
};
