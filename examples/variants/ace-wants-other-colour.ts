import { type Color, colorOf, type Palace, palace, rankOf, type Variant } from "cardshed";

/** Palace: on an ace goes only a card of the other colour, or a wild one. It shows `fits`, `explain` and a variant's words. */
export const aceWantsOtherColour: Variant<Palace> = {
  name: "ace-wants-other-colour",
  game: "palace",
  text: {
    label: "Aces",
    description: "Only a wild card or a card of the other colour goes on an ace.",
    rule: "A card on an ace must be wild, or of the other colour.",
    explanation: ({ detail }) => `A card on this ace must be wild or ${detail}`,
  },
  // A red card can fit where a black one does not, so `readMove` and the bots must tell them apart.
  suitsMatter: () => true,
  // Starting from `usual` keeps what the options and the other variants say.
  fits({ cards, pile, rules }, usual): boolean {
    const toBeat = palace.cardToBeat(pile, rules);
    if (!usual || toBeat === null || rankOf(toBeat) !== "A") return usual;
    return cards.every(
      (card) => rules.specials[rankOf(card)].includes("wild") || colorOf(card) !== colorOf(toBeat),
    );
  },
  explain({ pile, rules }, move): Color | undefined {
    const toBeat = palace.cardToBeat(pile, rules);
    if (move.type !== "play" || toBeat === null || rankOf(toBeat) !== "A") return undefined;
    // Any other play is refused for its rank, which the usual message says better.
    if (move.cards.some((card) => rankOf(card) !== "A")) return undefined;
    if (move.cards.every((card) => colorOf(card) !== colorOf(toBeat))) return undefined;
    return colorOf(toBeat) === "red" ? "black" : "red";
  },
};
