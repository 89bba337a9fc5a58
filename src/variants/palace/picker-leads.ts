import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";

/** Whoever picks up the pile starts the new one. */
export const pickerLeads: Shipped<Palace> = {
  label: "Whoever picks up leads",
  description: "Whoever picks up the pile starts the new one.",
  group: "turns",
  settles: () => ["who leads after a pick-up"],
  create: () => ({
    text: {
      rule: "When you pick up the pile, you start the new one.",
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} picked up, and so got the lead`,
    },
    // This runs after every `afterMove` hook, so that it also follows a pile that another variant handed out.
    afterDraw(_state, _move, { pickedUp, setTurn }) {
      if (pickedUp !== null) setTurn(pickedUp, { player: pickedUp });
    },
  }),
};
