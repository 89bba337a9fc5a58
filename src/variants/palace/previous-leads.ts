import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";

/** After a pick-up, the player before starts the new pile. */
export const previousLeads: Shipped<Palace> = {
  label: "The player before leads",
  description: "After a pick-up, the player before starts the new pile.",
  group: "turns",
  settles: () => ["who leads after a pick-up"],
  create: () => ({
    text: {
      rule: "When you pick up the pile on your turn, the player before you starts the new one.",
      event({ detail }, { name, whom }) {
        const { player, next } = detail as { player: number; next: number };
        return `${name(player)} picked up, so the lead went back to ${whom(next)}`;
      },
    },
    afterMove(_state, { type, player }, { played, seatBefore, setTurn }) {
      if (type === "arrange" || played.length > 0) return;
      const next = seatBefore(player);
      setTurn(next, { player, next });
    },
  }),
};
