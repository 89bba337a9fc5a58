import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { lastRank } from "./common";

/** Playing the rank that is on top of the pile skips a player. */
export const equalSkips: Shipped<Palace> = {
  label: "An equal card skips",
  description: "Playing the rank that is on top of the pile skips a player.",
  group: "turns",
  create: () => ({
    text: {
      rule: "Playing the rank that is on top of the pile skips the next player.",
      event: ({ detail }, { name }) =>
        `${name((detail as { player: number }).player)} matched the top card, which skips a player`,
    },
    afterMove(_state, { player }, { played, pile, skip }) {
      if (played.length === 0) return;
      const cards = pile();
      if (cards.at(-played.length - 1)?.[0] === lastRank(cards)) skip(1, { player });
    },
  }),
};
