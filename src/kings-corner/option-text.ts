import { RANKS } from "../cards/card";
import { aRank } from "../cards/text";
import type { KingsCornerRules } from "./options";
import { scoringOf } from "./points";
import type { KingsCorner } from "./types";

/** Each option's label and description, for players. */
export const OPTION_TEXT: Readonly<
  Record<keyof KingsCornerRules, readonly [label: string, description: string]>
> = {
  scoring: [
    "Scoring",
    "What the cards left in a hand cost: 10 a king and 1 for others, face value, or high aces.",
  ],
  draw: ["When to draw", "A player draws at the end of their turn, or at its start."],
  drawCount: ["Cards drawn", "How many cards a player draws each turn."],
  kings: [
    "Holding a king",
    "Keeping a king while a corner is empty is free, costs points, or is not allowed.",
  ],
  kingPenalty: ["King penalty", "What each king that was kept costs, if keeping one costs points."],
  mustPlay: ["Must play", "A turn cannot end while its player has a move."],
  idleLap: ["After a lap of passes", "Whoever can move must do so, or the game ends."],
  openingKings: ["Dealt kings", "A king dealt to a side stays there, or goes to a corner."],
  clearFullCorners: ["Clear full corners", "A corner pile that reaches its ace is discarded."],
  handSize: ["Cards in hand", "How many cards each player is dealt."],
  decks: ["Decks", "How many decks are shuffled together."],
};

/** A line on each preset. */
export const PRESET_TEXT: Readonly<Record<KingsCorner["preset"], string>> = {
  pagat: "The rules on pagat.com: the game ends once everyone has passed with the stock empty.",
  bicycle: "Bicycle's rules: draw a card at the start of your turn.",
  gatherTogether: "Gather Together Games' rules: draw at the start, and dealt kings go to the corners.",
};

/** "10 for a king and 1 for any other card". */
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

/** Some rules in plain sentences. */
export function sentencesFor(rules: KingsCornerRules): string[] {
  const sentences = [
    "Be the first to empty your hand.",
    "On your turn play any number of cards, each on a card one rank higher and of the other colour. Aces are low.",
    "Only a king opens a corner, and any card fills an empty side.",
    "You may move a whole side pile onto a pile that its bottom card fits.",
    rules.openingKings === "corner" && "A king that is dealt to a side goes to a corner.",
    `You draw ${rules.drawCount === 1 ? "a card" : `${rules.drawCount} cards`} at the ${rules.draw} of your turn, while the stock lasts.`,
    rules.mustPlay && "You may not end your turn while you have a move.",
    rules.kings === "forced" && "You may not end your turn with a king in hand while a corner is empty.",
    rules.kings === "penalty" &&
      `Each king that you keep at the end of a turn, while a corner is empty, costs ${rules.kingPenalty} once.`,
    rules.clearFullCorners && "A corner that reaches its ace is cleared.",
    rules.idleLap === "ends"
      ? "If the stock is empty and everyone passes, the game ends and the fewest points win."
      : "If the stock is empty and everyone passes, whoever can move must.",
    `Cards left in your hand cost points: ${costsOf(rules)}.`,
  ];
  return sentences.filter((sentence) => sentence !== false);
}
