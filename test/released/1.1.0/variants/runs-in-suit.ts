import { type Card, type Palace, palace, RANKS, rankOf, suitOf, type Variant } from "cardshed";

/** The cards of a hand that run up in suit from its card `first`. */
function runFrom(first: Card, hand: readonly Card[]): Card[] {
  const rank = RANKS[(RANKS as readonly string[]).indexOf(rankOf(first)) + 1];
  const next = hand.find((card) => rankOf(card) === rank && suitOf(card) === suitOf(first));
  return next ? [first, ...runFrom(next, hand)] : [first];
}

/** Palace: on your turn you may play three or more cards that run up in one suit, if the lowest fits. */
export const runsInSuit: Variant<Palace> = {
  name: "runs-in-suit",
  plays(view): Card[][] {
    if (view.turn !== view.viewer) return [];
    const { ranksThatFit } = palace.situation(view, view.viewer);
    const runs = view.hand
      .filter((card) => ranksThatFit.includes(rankOf(card)))
      .map((card) => runFrom(card, view.hand));
    return runs.flatMap((run) => run.map((_, last) => run.slice(0, last + 1)).slice(2));
  },
};
