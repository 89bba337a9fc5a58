import { type Card, type Palace, palace, rankOf, seatsIn, type Variant } from "cardshed";

function endsOnFive(cards: readonly Card[]): boolean {
  return cards.slice(-1).some((card) => rankOf(card) === "5");
}

/** Palace: whoever plays a 5 names a player, who draws a card. It shows `suits`, a choice, actions and a log line. */
export const fiveDealsACard: Variant<Palace> = {
  name: "five-deals-a-card",
  game: "palace",
  text: {
    label: "Fives",
    description: "A 5 makes a chosen player draw a card.",
    rule: "While the stock lasts, whoever plays a 5 names a player who must draw a card.",
    question: "Who draws a card?",
    choice: ({ choice }, { name }) => name(Number(choice)),
    event({ detail }, { name, whom }): string {
      const { player, victim } = detail as { player: number; victim: number };
      return `${name(player)} played a 5 and made ${whom(victim)} draw`;
    },
  },
  // Any 5 is as good as another, so `readMove` takes a bare "5".
  suitsMatter: () => false,
  suits: ({ rules }) => !rules.withoutRanks.includes("5") || "The pack has no 5s",
  // Other variants can ask this, as `noSpecialFinish` does.
  hasEffect: (card) => rankOf(card) === "5",
  choices(view, move): string[] {
    if (move.type !== "play" || !endsOnFive(move.cards) || view.stock.length === 0) return [];
    return seatsIn(palace, view)
      .filter((seat) => seat !== move.player)
      .map(String);
  },
  afterMove(_state, { player, choice }, { played, draw, emit }): void {
    // `played` is empty if another variant has ended the cards' effects.
    if (choice === undefined || !endsOnFive(played)) return;
    const victim = Number(choice);
    emit({ player, victim });
    draw(victim, 1);
  },
};
