import { type Card, type KingsCorner, SPOTS } from "../../index";
import type { Shipped } from "../define";

/** Whether this turn has had a move. */
type Moved = boolean;

/** Whoever has not moved draws until they hold a card that fits. */
export const drawUntilPlay: Shipped<KingsCorner, object, Moved> = {
  label: "Draw until you can play",
  description: "Whoever has not moved draws until they hold a card that fits.",
  group: "turns",
  create: () => ({
    text: {
      rule: "If you end a turn without having moved, you draw until you hold a card that can be played, or the stock is empty.",
    },
    data: () => false,
    isData: (data) => typeof data === "boolean",
    afterDraw(state, { type, player }, { data: moved, setData, draw, fits }) {
      const moves = type !== "endTurn";
      if (moves !== moved) setData(moves);
      if (moves || moved) return;
      const canPlay = (card: Card): boolean => SPOTS.some((to) => fits({ card, to }));
      const seat = state.players[player]!;
      if (state.stock.length === 0 || seat.hand.some(canPlay)) return;
      do draw(player, 1);
      while (state.stock.length > 0 && !canPlay(seat.hand.at(-1)!));
    },
    onResign: ({ turn }, seat, moved) => moved && seat !== turn,
  }),
};
