import { filled } from "../../cards/lists";
import { fromDealersLeft } from "../../core/seats";
import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";

/** The lowest face-up card decides who starts. */
export const faceUpStarts: Shipped<Palace> = {
  label: "The lowest face-up card starts",
  description: "The lowest face-up card decides who starts.",
  group: "turns",
  create: () => ({
    text: {
      rule: ({ rules }) =>
        rules.tableSize > 0
          ? "Whoever has the lowest face-up card starts."
          : "There are no face-up cards, so they do not decide who starts.",
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} had the lowest face-up card`,
    },
    replaces: ({ tableSize }) => (tableSize > 0 ? ["starter"] : []),
    starter({ players, dealer }, usual, _data, { startingOrder, emit }) {
      let [starter, lowest] = [usual, Infinity];
      // Of equal cards, the first from the dealer's left counts.
      for (const seat of fromDealersLeft(dealer, players.length)) {
        const order = Math.min(...filled(players[seat]!.faceUp).map(startingOrder));
        if (order < lowest) [starter, lowest] = [seat, order];
      }
      if (lowest < Infinity) emit({ player: starter });
      return starter;
    },
  }),
};
