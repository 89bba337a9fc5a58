import { type Card, RANKS, suitOf } from "../../cards/card";
import { compareCards, rankIndex } from "../../cards/order";
import type { Palace } from "../../palace/types";
import { countSetting, type Shipped } from "../define";
import { cardsOfLastRank } from "./common";

/** The settings of `runs`. */
export type RunsSettings = {
  /** The fewest cards of a run: 2 to 5. Default 3. */
  readonly shortest: number;
};

/** Why some cards of several ranks cannot be played as a run. */
type Problem = "not-a-run" | "too-short" | "not-in-hand" | "does-not-fit" | "opening";

/** The longest run that starts with a card. */
function runFrom(first: Card, held: readonly Card[]): Card[] {
  const suit = suitOf(first);
  const higher = suit ? RANKS.slice(rankIndex(first) + 1).map((rank): Card => `${rank}${suit}`) : [];
  const gap = higher.findIndex((card) => !held.includes(card));
  return [first, ...higher.slice(0, gap < 0 ? undefined : gap)];
}

/** Cards of one suit that run up may be played together. */
export const runs: Shipped<Palace, RunsSettings> = {
  label: "Runs",
  description: "Cards of one suit that run up may be played together.",
  group: "play",
  settings: {
    shortest: /* @__PURE__ */ countSetting(3, 2, 5, "Shortest run", "The fewest cards that make a run."),
  },
  create: ({ shortest }) => ({
    text: {
      rule: `You may play ${shortest} or more hand cards that run up in one suit, if the lowest fits. Only the last has its effect.`,
      explanation: ({ detail }) =>
        ({
          "not-a-run": "Those cards are neither of one rank nor a run in one suit",
          "too-short": `A run needs at least ${shortest} cards`,
          "not-in-hand": "A run must come from your hand",
          "does-not-fit": "The lowest card of that run does not fit",
          opening: "The game cannot be opened with a run",
        })[detail as Problem],
    },
    suitsMatter: () => true,
    explain({ hand }, move, _data, { fits }): Problem | undefined {
      if (move.type !== "play" || cardsOfLastRank(move.cards).length === move.cards.length) return undefined;
      const first = move.cards[0]!;
      if (runFrom(first, move.cards).length < move.cards.length) return "not-a-run";
      if (move.cards.length < shortest) return "too-short";
      if (!hand.includes(first)) return "not-in-hand";
      return fits({ cards: [first] }) ? "opening" : "does-not-fit";
    },
    outOfTurn: () => [],
    plays({ hand }, _data, { fits }) {
      if (hand.length < shortest) return [];
      const found: Card[][] = [];
      for (const first of new Set(hand)) {
        const run = runFrom(first, hand);
        if (run.length < shortest || !fits({ cards: [first] })) continue;
        for (let length = shortest; length <= run.length; length++) found.push(run.slice(0, length));
      }
      // Moves come in one order, however the hand is held.
      return found.sort((one, other) => compareCards(one[0]!, other[0]!));
    },
  }),
};
