import { ALL_RANKS } from "../cards/order";
import { isInPack } from "../cards/pack";
import type { OptionForm, OptionWords } from "../core/validation/options";
import type { PalaceEffect, PalaceRules } from "./options";
import type { Palace } from "./types";

function anyRankHas(effect: PalaceEffect, rules: PalaceRules): boolean {
  return ALL_RANKS.some((rank) => isInPack(rank, rules) && rules.specials[rank].includes(effect));
}

function hasTableCards({ tableSize }: PalaceRules): boolean {
  return tableSize > 0;
}

/** How a form shows each option. It has no field for `sevenForcesLower`, which could contradict `specials`. */
export const OPTION_FORMS: Readonly<Record<keyof PalaceRules, OptionForm<PalaceRules>>> = {
  pickUpAnyTime: {
    group: "play",
    description: "A player may pick up the pile even if they could play.",
  },
  specials: {
    group: "special",
    description: "What each rank does when it is played.",
    values: {
      wild: "Goes on anything",
      reset: "Anything goes on it",
      burn: "Burns the pile",
      lower: "Forces lower",
      transparent: "See-through",
      skip: "Skips",
      reverse: "Reverses",
      again: "Go again",
    },
  },
  blockedByLower: {
    group: "special",
    description: "Ranks that never go on a card that forces lower, even if wild.",
    applies: (rules) => anyRankHas("lower", rules),
  },
  fourBurns: {
    group: "special",
    description: "Enough cards of one rank on top of the pile burn it.",
  },
  setup: {
    group: "deal",
    description: "Players swap them with their hand, choose them from a larger hand, or keep the deal.",
    values: { swap: "Swap with the hand", choose: "Choose from a larger hand", none: "Keep as dealt" },
    applies: hasTableCards,
  },
  starter: {
    group: "turns",
    description: "The lowest card in hand, the first low card dealt, or a neighbour of the dealer.",
    values: {
      lowestInHand: "Lowest card in hand",
      firstDealt: "First low card dealt",
      dealerLeft: "Left of the dealer",
      dealerRight: "Right of the dealer",
    },
  },
  opening: {
    group: "turns",
    description: "Any cards, the starter's lowest rank, or a play on a turned-up card.",
    values: { any: "Any cards", lowest: "The lowest rank", turnUp: "On a turned-up card" },
  },
  takeFaceUp: {
    group: "play",
    description: "A player on face-up cards takes one of them along with the pile.",
    applies: hasTableCards,
  },
  chanceCard: {
    group: "play",
    description: "A player may try the top card of the stock in place of a play.",
  },
  playOn: {
    group: "end",
    description: "The game goes on until only one player holds cards.",
  },
  handSize: {
    group: "deal",
    description: "How many cards each player is dealt into their hand.",
  },
  tableSize: {
    group: "deal",
    description: "How many cards each player has face up, and as many face down.",
  },
  decks: {
    group: "deal",
    description: "How many decks are shuffled together.",
  },
  jokers: {
    group: "deal",
    description: "How many jokers each deck has.",
  },
  stalemateAfter: {
    group: "end",
    description: "How many moves in a row without progress end the game.",
  },
  burnCount: {
    group: "special",
    description: "How many cards of one rank burn the pile.",
    applies: ({ fourBurns }) => fourBurns,
  },
  burnThroughTransparent: {
    group: "special",
    description: "See-through cards do not break a set of another rank.",
    applies: (rules) => rules.fourBurns && anyRankHas("transparent", rules),
  },
  jumpIn: {
    group: "turns",
    description: "Anyone may play out of turn to complete a set that burns the pile.",
    applies: ({ fourBurns }) => fourBurns,
  },
  joinFaceUp: {
    group: "play",
    description: "The last cards of a hand may take face-up cards of their rank along.",
    applies: hasTableCards,
  },
  starterSkipsWild: {
    group: "turns",
    description: "Wild cards count as the highest when it is decided who starts.",
    applies: (rules, replaced) =>
      (!rules.starter.startsWith("dealer") || replaced.includes("starter") || rules.opening === "lowest") &&
      anyRankHas("wild", rules),
  },
  drawTo: {
    group: "play",
    description: "How many cards a hand is refilled to, if not as many as were dealt.",
  },
  withoutRanks: {
    group: "deal",
    description: "Ranks that are taken out of the pack.",
  },
};

/** A name and a line for each preset. */
export const PRESET_TEXT: Readonly<Record<Palace["preset"], OptionWords>> = {
  pagat: {
    label: "Pagat",
    description: "The rules on pagat.com: pick up at any time, and play on until only the loser holds cards.",
  },
  backpacker: {
    label: "Backpacker",
    description:
      "Common house rules: 3s are see-through, 7s force lower, 8s skip, and play goes on for a loser.",
  },
};
