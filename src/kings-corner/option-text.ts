import type { OptionForm, OptionWords } from "../core/validation/options";
import type { KingsCornerRules } from "./options";
import type { KingsCorner } from "./types";

/** How a form shows each option. */
export const OPTION_FORMS: Readonly<Record<keyof KingsCornerRules, OptionForm<KingsCornerRules>>> = {
  scoring: {
    group: "end",
    description: "What the cards left in a hand cost: 10 a king and 1 for others, face value, or high aces.",
    values: { kings: "10 for a king, 1 for others", faceValue: "Face value", highAces: "High aces" },
  },
  draw: {
    group: "turns",
    description: "A player draws at the end of their turn, or at its start.",
    values: { end: "At the end of a turn", start: "At the start of a turn" },
  },
  drawCount: {
    group: "turns",
    description: "How many cards a player draws each turn.",
  },
  kings: {
    group: "special",
    description: "Keeping a king while a corner is empty is free, costs points, or is not allowed.",
    values: { optional: "Is free", penalty: "Costs points", forced: "Is not allowed" },
    applies: ({ mustPlay }) => !mustPlay,
  },
  kingPenalty: {
    group: "special",
    description: "What each king that was kept costs, if keeping one costs points.",
    applies: ({ kings, mustPlay }) => kings === "penalty" && !mustPlay,
  },
  mustPlay: {
    group: "play",
    description: "A turn cannot end while its player has a move.",
  },
  idleLap: {
    group: "end",
    description: "Whoever can move must do so, or the game ends.",
    values: { forcesPlay: "Whoever can must move", ends: "The game ends" },
  },
  openingKings: {
    group: "special",
    description: "A king dealt to a side stays there, or goes to a corner.",
    values: { stay: "Stay at the side", corner: "Go to a corner" },
  },
  clearFullCorners: {
    group: "play",
    description: "A corner pile that reaches its ace is discarded.",
  },
  handSize: {
    group: "deal",
    description: "How many cards each player is dealt.",
  },
  decks: {
    group: "deal",
    description: "How many decks are shuffled together.",
  },
};

/** A name and a line for each preset. */
export const PRESET_TEXT: Readonly<Record<KingsCorner["preset"], OptionWords>> = {
  pagat: {
    label: "Pagat",
    description: "The rules on pagat.com: the game ends once everyone has passed with the stock empty.",
  },
  bicycle: { label: "Bicycle", description: "Bicycle's rules: draw a card at the start of your turn." },
  gatherTogether: {
    label: "Gather Together",
    description: "Gather Together Games' rules: draw at the start, and dealt kings go to the corners.",
  },
};
