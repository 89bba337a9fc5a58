import { type Palace, palace, rankOf, type Variant } from "cardshed";

/** Palace: whoever plays a 9 swaps what is left of their hand for the hand of a player that they name. */
export const nineSwapsHands: Variant<Palace> = {
  name: "nine-swaps-hands",
  choices(view, move): string[] {
    if (move.type !== "play" || !move.cards.every((card) => rankOf(card) === "9")) return [];
    const others = [...view.players.keys()].filter((seat) => seat !== move.player);
    return others.filter((seat) => palace.situation(view, seat).zone !== null).map(String);
  },
  afterMove(_state, { player, choice }, { swapHands }): void {
    if (choice !== undefined) swapHands(player, Number(choice));
  },
};
