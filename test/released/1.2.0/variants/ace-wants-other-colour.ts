import { colorOf, type Palace, palace, rankOf, type Variant } from "cardshed";

/** Palace: on an ace goes only a card of the other colour, or a wild one. It shows `fits`, and a variant's words. */
export const aceWantsOtherColour: Variant<Palace> = {
  name: "ace-wants-other-colour",
  text: { label: "Aces", rule: "A card on an ace must be wild, or of the other colour." },
  // Starting from `usual` keeps what the options and the other variants say.
  fits({ cards, pile, rules }, usual): boolean {
    const toBeat = palace.cardToBeat(pile, rules);
    if (!usual || toBeat === null || rankOf(toBeat) !== "A") return usual;
    return cards.every(
      (card) => rules.specials[rankOf(card)].includes("wild") || colorOf(card) !== colorOf(toBeat),
    );
  },
};
