import { type Palace, rankOf, type Variant } from "cardshed";

/** Palace, with `jokers`: a joker makes the next player pick up the pile, which costs them their turn. */
export const jokerAttacks: Variant<Palace> = {
  name: "joker-attacks",
  afterMove(_state, { player }, actions): void {
    if (!actions.played.some((card) => rankOf(card) === "X")) return;
    const victim = actions.seatAfter(player);
    actions.pickUp(victim);
    actions.setTurn(actions.seatAfter(victim));
  },
};
