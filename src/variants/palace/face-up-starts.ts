import { type Palace, palace } from "../../index";
import type { Shipped } from "../define";

/** The lowest face-up card decides who starts. */
export const faceUpStarts: Shipped<Palace> = {
  label: "The lowest face-up card starts",
  description: "The lowest face-up card decides who starts.",
  group: "turns",
  create: () => ({
    text: { rule: "If there are face-up cards, whoever has the lowest of them starts instead." },
    starter({ players, dealer, rules }, usual) {
      let [starter, lowest] = [usual, Infinity];
      // Of equal cards, the first from the dealer's left counts.
      for (let step = 1; step <= players.length; step++) {
        const seat = (dealer + step) % players.length;
        const order = Math.min(
          ...players[seat]!.faceUp.map((card) => (card ? palace.startingOrder(card, rules) : Infinity)),
        );
        if (order < lowest) [starter, lowest] = [seat, order];
      }
      return starter;
    },
  }),
};
