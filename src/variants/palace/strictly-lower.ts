import { rankOf } from "../../cards/card";
import { ALL_RANKS } from "../../cards/order";
import { isInPack } from "../../cards/pack";
import { aRank, listed } from "../../cards/text";
import type { PalaceRules } from "../../palace/options";
import type { Palace } from "../../palace/types";
import type { Shipped } from "../define";
import { effectNames, lastRank } from "./common";

function ruleFor(rules: PalaceRules): string {
  const inPack = ALL_RANKS.filter((rank) => isInPack(rank, rules));
  const lower = inPack.filter((rank) => rules.specials[rank].includes("lower")).map(aRank);
  const blocked = inPack.filter((rank) => rules.blockedByLower.includes(rank)).map(aRank);
  const never = blocked.length > 0 ? `, and never ${listed(blocked, "or")}` : "";
  return `Only a lower rank may follow ${listed(lower, "or") || "a card that forces lower"}${never}.`;
}

/** A card that forces lower does not take its own rank. */
export const strictlyLower: Shipped<Palace> = {
  label: "Strictly lower",
  description: "A card that forces lower does not take its own rank.",
  group: "special",
  create: () => ({
    text: { rule: ({ rules }) => ruleFor(rules) },
    replaces: () => ALL_RANKS.flatMap((rank) => effectNames(rank, ["lower"])),
    fits: ({ cards, toBeat, rules }, usual) =>
      usual &&
      !(toBeat !== null && toBeat[0] === lastRank(cards) && rules.specials[rankOf(toBeat)].includes("lower")),
  }),
};
