import { type Palace, type PalaceView, palace } from "../../index";
import type { Shipped } from "../define";

/** The cards that a seat has yet to play. Nobody goes out while there is a stock. */
function cardsLeft({ stock, players }: PalaceView, seat: number): number {
  if (stock.length > 0) return Infinity;
  const { hand, faceUp, faceDown } = players[seat]!;
  return hand.length + [...faceUp, ...faceDown].filter((card) => card !== null).length;
}

/** Nobody goes out on a card that has an effect. */
export const noSpecialFinish: Shipped<Palace> = {
  label: "No special finish",
  description: "Nobody goes out on a card that has an effect.",
  group: "end",
  create: () => ({
    text: {
      rule: "Whoever would go out on a card that has an effect takes the pile instead.",
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} could not go out on a special card`,
    },
    takesOver: (view, move, _data, { hasEffect }) =>
      move.type === "play" &&
      cardsLeft(view, move.player) === move.cards.length &&
      hasEffect(move.cards.at(-1)!),
    afterMove(state, { player }, { played, hasEffect, emit, pickUp }) {
      const last = played.at(-1);
      if (last === undefined || !hasEffect(last) || state.players[player]!.hand.length > 0) return;
      // `situation` reads no face-down card, so the move can still be taken back.
      if (palace.situation(state, player).zone !== null) return;
      emit({ player });
      pickUp(player);
    },
  }),
};
