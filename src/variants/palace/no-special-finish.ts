import { palace } from "../../palace";
import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { playsLastCards } from "./common";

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
      move.type === "play" && playsLastCards(view, move) && hasEffect(move.cards.at(-1)!),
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
