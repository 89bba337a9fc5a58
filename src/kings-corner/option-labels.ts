import type { KingsCornerRules } from "./options";

/** Each option in a few words, in the order of a form. */
export const OPTION_LABELS: Readonly<Record<keyof KingsCornerRules, string>> = {
  scoring: "Scoring",
  draw: "When to draw",
  drawCount: "Cards drawn",
  kings: "Holding a king",
  kingPenalty: "King penalty",
  mustPlay: "Must play",
  idleLap: "After a lap of passes",
  openingKings: "Dealt kings",
  clearFullCorners: "Clear full corners",
  handSize: "Cards in hand",
  decks: "Decks",
};
