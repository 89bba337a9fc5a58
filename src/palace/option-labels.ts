import type { PalaceOptions } from "./options";

/** Each option in a few words, in the order of a form. `sevenForcesLower` is labelled only for error messages. */
export const OPTION_LABELS: Readonly<Record<keyof PalaceOptions, string>> = {
  pickUpAnyTime: "Pick up at any time",
  sevenForcesLower: "A 7 forces lower",
  specials: "Special cards",
  blockedByLower: "Never on a lower card",
  fourBurns: "A set burns",
  setup: "Face-up cards",
  starter: "Who starts",
  opening: "First play",
  takeFaceUp: "Take a face-up card too",
  chanceCard: "Chance card",
  playOn: "Play on for a loser",
  handSize: "Cards in hand",
  tableSize: "Table cards",
  decks: "Decks",
  jokers: "Jokers",
  stalemateAfter: "Stalemate after",
  burnCount: "Cards that burn",
  burnThroughTransparent: "Burn through see-through cards",
  jumpIn: "Jumping in",
  joinFaceUp: "Join face-up cards",
  starterSkipsWild: "Wild cards do not start",
  drawTo: "Draw up to",
  withoutRanks: "Ranks left out",
};
