import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";

/** A see-through card with nothing under it must be beaten. */
export const loneTransparent: Shipped<Palace> = {
  label: "A lone see-through card counts",
  description: "A see-through card with nothing under it must be beaten.",
  group: "special",
  create: () => ({
    text: { rule: "When the pile holds only see-through cards, the top one is the card to beat." },
    toBeat: (pile, usual) => usual ?? pile.at(-1) ?? null,
  }),
};
