import { type Palace, palace } from "../../index";
import type { Shipped } from "../define";
import { landing } from "./common";

/** A card that forces lower does not take its own rank. */
export const strictlyLower: Shipped<Palace> = {
  label: "Strictly lower",
  description: "A card that forces lower does not take its own rank.",
  group: "special",
  create: () => ({
    text: { rule: "A card that forces lower may not be followed by its own rank after all." },
    fits({ cards, pile, rules }, usual) {
      const played = landing(cards)!;
      return (
        usual && !(rules.specials[played].includes("lower") && palace.cardToBeat(pile, rules)?.[0] === played)
      );
    },
  }),
};
