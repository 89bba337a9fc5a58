import { type Palace, palace, rankOf, type Variant } from "cardshed";

/** Palace: you cannot go out on a special card, even one flipped blind. You pick up the pile instead. */
export const noSpecialFinish: Variant<Palace> = {
  name: "no-special-finish",
  afterMove(state, { player }, actions): void {
    const special = actions.played.some((card) => state.rules.specials[rankOf(card)].length > 0);
    if (special && palace.situation(state, player).zone === null) actions.pickUp(player);
  },
};
