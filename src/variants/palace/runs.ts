import { type Card, compareCards, type Palace, RANKS, SUITS } from "../../index";
import { countSetting, type Shipped } from "../define";

/** The settings of `runs`. */
export type RunsSettings = {
  /** The fewest cards of a run: 2 to 5. Default 3. */
  readonly shortest: number;
};

/** For each card but an ace or a joker, the next higher one of its suit. */
const NEXT_UP: ReadonlyMap<Card, Card> = new Map(
  SUITS.flatMap((suit) =>
    RANKS.slice(1).map((rank, i): [Card, Card] => [`${RANKS[i]!}${suit}`, `${rank}${suit}`]),
  ),
);

/** The longest run that starts with a card. */
function runFrom(first: Card, held: ReadonlySet<Card>): Card[] {
  const run = [first];
  for (let next = NEXT_UP.get(first); next && held.has(next); next = NEXT_UP.get(next)) run.push(next);
  return run;
}

/** Cards of one suit that run up may be played together. */
export const runs: Shipped<Palace, RunsSettings> = {
  label: "Runs",
  description: "Cards of one suit that run up may be played together.",
  group: "play",
  settings: {
    shortest: countSetting(3, 2, 5, "Shortest run", "The fewest cards that make a run."),
  },
  create: ({ shortest }) => ({
    text: {
      rule: `You may play ${shortest} or more hand cards that run up in one suit, if the lowest fits. Only the last has its effect.`,
    },
    outOfTurn: () => [],
    plays({ hand }, _data, { fits }) {
      if (hand.length < shortest) return [];
      const held = new Set(hand);
      const found: Card[][] = [];
      for (const first of held) {
        const run = runFrom(first, held);
        if (run.length < shortest || !fits({ cards: [first] })) continue;
        for (let length = shortest; length <= run.length; length++) found.push(run.slice(0, length));
      }
      // Moves come in one order, however the hand is held.
      return found.sort((one, other) => compareCards(one[0]!, other[0]!));
    },
  }),
};
