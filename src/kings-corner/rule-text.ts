import { RANKS } from "../cards/card";
import { aRank } from "../cards/text";
import type { Sentence } from "../core/text/format";
import type { KingsCornerRules } from "./options";
import { scoringOf } from "./points";

/** What cards cost, such as "10 for a king and 1 for any other card". */
function costsOf(rules: KingsCornerRules): string {
  const costs = scoringOf(rules);
  const ranksCosting = (cost: number): string[] => RANKS.filter((rank) => costs[rank] === cost).map(aRank);
  const distinct = [...new Set(Object.values(costs))].sort(
    (a, b) => ranksCosting(a).length - ranksCosting(b).length || a - b,
  );
  const commonest = distinct.pop();
  const others = distinct.map((cost) => `${cost} for ${ranksCosting(cost).join(" or ")}`);
  return others.length > 0 ? `${others.join(", ")} and ${commonest} for any other card` : `${commonest} each`;
}

/** Some rules in plain sentences, as they are played under variants that have `replaced` parts of them. */
export function sentencesFor(rules: KingsCornerRules, replaced: readonly string[]): Sentence[] {
  const drawn = rules.drawCount === 1 ? "a card" : `${rules.drawCount} cards`;
  const sentences: (Sentence | false)[] = [
    ["goal", "Be the first to empty your hand."],
    [
      "play",
      "On your turn play any number of cards, each on a card one rank higher and of the other colour. Aces are low.",
    ],
    ["emptySpots", "Only a king opens a corner, and any card fills an empty side."],
    ["movePile", "You may move a whole side pile onto a pile that its bottom card fits."],
    rules.openingKings === "corner" && ["openingKings", "A king that is dealt to a side goes to a corner."],
    ["draw", `You draw ${drawn} at the ${rules.draw} of your turn, while the stock lasts.`],
    rules.mustPlay && ["mustPlay", "You may not end your turn while you have a move."],
    rules.kings === "forced" && [
      "kings",
      "You may not end your turn with a king in hand while a corner is empty.",
    ],
    rules.kings === "penalty" &&
      !rules.mustPlay &&
      !replaced.includes("kingPenalty") && [
        "kings",
        `Each king that you keep at the end of a turn, while a corner is empty, costs ${rules.kingPenalty} once.`,
      ],
    rules.clearFullCorners && ["clearFullCorners", "A corner that reaches its ace is cleared."],
    [
      "idleLap",
      rules.idleLap === "ends"
        ? "If the stock is empty and everyone passes, the game ends and the fewest points win."
        : "If the stock is empty and everyone passes, whoever can move must.",
    ],
    ["scoring", `Cards left in your hand cost points: ${costsOf(rules)}.`, { costs: scoringOf(rules) }],
  ];
  return sentences.filter((sentence) => sentence !== false);
}
