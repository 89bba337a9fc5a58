import type { Card } from "../../cards/card";
import { SPOTS } from "../../cards/spots";
import type { KingsCorner } from "../../kings-corner/types";
import type { Shipped } from "../define";

/** The status while the current player has not moved, and so would have to draw. */
export type MustDrawStatus = { readonly kind: "mustDraw"; readonly seat: number };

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
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} had not moved, and had to draw until a card fitted`,
      status: ({ entry }, { name }) =>
        `${name((entry as MustDrawStatus).seat)} must make a move this turn, or draw until holding a card that fits`,
    },
    data: () => false,
    isData: (data) => typeof data === "boolean",
    afterDraw(state, { type, player }, { data: moved, setData, draw, fits, emit }) {
      const moves = type !== "endTurn";
      if (moves !== moved) setData(moves);
      if (moves || moved) return;
      const canPlay = (card: Card): boolean => SPOTS.some((to) => fits({ card, to }));
      const seat = state.players[player]!;
      if (state.stock.length === 0 || seat.hand.some(canPlay)) return;
      emit({ player });
      do draw(player, 1);
      while (state.stock.length > 0 && !canPlay(seat.hand.at(-1)!));
    },
    status: ({ ending, stock, turn }, moved): MustDrawStatus[] =>
      moved || ending !== null || stock.length === 0 ? [] : [{ kind: "mustDraw", seat: turn }],
    onResign: ({ turn }, seat, moved) => moved && seat !== turn,
  }),
};
