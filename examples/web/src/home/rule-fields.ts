import type { KingsCornerOptions, PalaceOptions } from "cardshed";
import type { GameId } from "../../shared/games";
import { numbers, type Options } from "./select";

/** A rule that the menu offers: a list of values, or without one a tick box. */
export interface RuleField<T = unknown> {
  readonly label: string;
  readonly options?: Options<T>;
}

type Fields<Rules> = { readonly [Name in keyof Rules]?: RuleField<Rules[Name]> };

function worded<T extends string>(texts: Record<T, string>): Options<NoInfer<T>> {
  return Object.entries(texts) as [T, string][];
}

const PALACE: Fields<PalaceOptions> = {
  setup: {
    label: "Face-up cards",
    options: worded({ swap: "Swapped", choose: "Chosen", none: "As dealt" }),
  },
  opening: {
    label: "First play",
    options: worded({ any: "Any card", lowest: "Lowest rank", turnUp: "Turned up" }),
  },
  handSize: { label: "Hand size", options: numbers(1, 2, 3, 4, 5, 6) },
  tableSize: { label: "Table cards", options: numbers(1, 2, 3, 4, 5) },
  decks: { label: "Decks", options: numbers(1, 2, 3) },
  jokers: { label: "Jokers a deck", options: numbers(0, 1, 2) },
  sevenForcesLower: { label: "A seven forces lower" },
  fourBurns: { label: "Four of a kind burns" },
  pickUpAnyTime: { label: "Pick up at any time" },
  takeFaceUp: { label: "A face-up card goes with the pile" },
  chanceCard: { label: "Chance the top of the stock" },
  playOn: { label: "Play on to the last player" },
};

const KINGS_CORNER: Fields<KingsCornerOptions> = {
  scoring: {
    label: "Scoring",
    options: worded({ kings: "Costly kings", faceValue: "Face value", highAces: "High aces" }),
  },
  draw: { label: "Draw", options: worded({ end: "At turn end", start: "At turn start" }) },
  kings: {
    label: "Holding a king back",
    options: worded({ optional: "Is free", penalty: "Costs points", forced: "Is not allowed" }),
  },
  drawCount: { label: "Cards a draw", options: numbers(1, 2, 3) },
  handSize: { label: "Hand size", options: numbers(3, 5, 7, 10, 13) },
  decks: { label: "Decks", options: numbers(1, 2) },
  mustPlay: { label: "Whoever can play must" },
  clearFullCorners: { label: "Clear finished corners" },
};

/** The rules that the menu offers for each game, by their names in the library. */
export const RULE_FIELDS: Readonly<Record<GameId, Readonly<Record<string, RuleField>>>> = {
  palace: PALACE,
  "kings-corner": KINGS_CORNER,
};
