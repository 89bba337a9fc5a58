import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";

/** Face-up cards go into an empty hand. */
export const takeUpFaceUp: Shipped<Palace> = {
  label: "Take up the face-up cards",
  description: "Face-up cards go into an empty hand.",
  group: "play",
  create: () => ({
    text: {
      rule: "Once your hand and the stock are empty, you take your face-up cards into your hand. When those are gone too, you flip your face-down cards one at a time.",
    },
    replaces: () => ["tableCards", "takeFaceUp"],
    afterDraw(state, _move, { takeUp }) {
      if (state.stock.length > 0) return;
      const { players } = state;
      // Another variant may have emptied any hand.
      for (let seat = players.length - 1; seat >= 0; seat--) {
        const player = players[seat]!;
        if (player.hand.length > 0) continue;
        const cards = player.faceUp.filter((card) => card !== null);
        if (cards.length > 0) takeUp(seat, cards);
      }
    },
  }),
};
