import type { Palace } from "../../index";
import type { Shipped } from "../define";
import { landing } from "./common";

/** Playing the rank that is on top of the pile skips a player. */
export const equalSkips: Shipped<Palace> = {
  label: "An equal card skips",
  description: "Playing the rank that is on top of the pile skips a player.",
  group: "turns",
  create: () => ({
    text: { rule: "Playing the rank that is on top of the pile skips the next player." },
    afterMove(state, _move, { played, skip }) {
      if (played.length > 0 && state.pile.at(-played.length - 1)?.[0] === landing(played)) skip(1);
    },
  }),
};
