import type { Palace } from "../../index";
import type { Shipped } from "../define";

/** After a pick-up, the player before starts the new pile. */
export const previousLeads: Shipped<Palace> = {
  label: "The player before leads",
  description: "After a pick-up, the player before starts the new pile.",
  group: "turns",
  create: () => ({
    text: { rule: "When you pick up the pile, the player before you starts the new one." },
    afterMove(_state, { type, player }, { played, seatBefore, setTurn }) {
      if (type !== "arrange" && played.length === 0) setTurn(seatBefore(player));
    },
  }),
};
