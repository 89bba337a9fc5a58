import { type Card, type Palace, palace, rankOf, seatsIn, type Variant } from "cardshed";

function endsOnFive(cards: readonly Card[]): boolean {
  return cards.slice(-1).some((card) => rankOf(card) === "5");
}

/** Palace: whoever plays a 5 names a player, who draws a card. It shows `suits`, a choice, and actions. */
export const fiveDealsACard: Variant<Palace> = {
  name: "five-deals-a-card",
  text: {
    label: "Fives",
    rule: "While the stock lasts, whoever plays a 5 names a player who must draw a card.",
    question: "Who draws a card?",
    choice: ({ choice }, { name }) => name(Number(choice)),
  },
  suits: ({ rules }) => !rules.withoutRanks?.includes("5") || "The pack has no 5s",
  // Other variants can ask this, as `noSpecialFinish` does.
  hasEffect: (card) => rankOf(card) === "5",
  choices(view, move): string[] {
    if (move.type !== "play" || !endsOnFive(move.cards) || view.stock.length === 0) return [];
    return seatsIn(palace, view)
      .filter((seat) => seat !== move.player)
      .map(String);
  },
  afterMove(_state, { choice }, { played, draw }): void {
    // `played` is empty if another variant has ended the cards' effects.
    if (choice !== undefined && endsOnFive(played)) draw(Number(choice), 1);
  },
};
