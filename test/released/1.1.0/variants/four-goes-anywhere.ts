import type { Palace, Variant } from "cardshed";

/** Palace: four of a kind goes on anything. */
export const fourGoesAnywhere: Variant<Palace> = {
  name: "four-goes-anywhere",
  fits: ({ cards }, usual) => usual || cards.length >= 4,
};
