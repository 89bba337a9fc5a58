import { rankOf } from "../cards/card";
import type { Engine, MoveFields } from "../core/engine";
import { checkConsistency } from "./consistency";
import { cardsToDeal, deal } from "./deal";
import { EVENT_FIELDS } from "./events";
import { extraPlays } from "./extra-plays";
import { fitsAsked } from "./fit";
import { MESSAGES, MOVE_LABELS } from "./messages";
import { movesOf, toAct } from "./moves";
import { OPTION_LABELS } from "./option-labels";
import { MAX_DECKS, MAX_SLOTS, OPTIONS, PRESETS, resolveRules, SEVEN_FORCES_LOWER } from "./options";
import { perform } from "./perform";
import { checkMove, checkPhase } from "./refusals";
import { discardCardsOf, endedByResignation, playOnWithout } from "./resign";
import { cardLists, copy, position, shapes } from "./state";
import type { Palace, PalaceMove } from "./types";
import { conceal, reveal } from "./view";
import { cardCount, points } from "./zones";

/** The fields of each move. */
const MOVE_FIELDS: Readonly<Record<PalaceMove["type"], MoveFields>> = {
  arrange: { faceUp: "cards" },
  play: { cards: "cards" },
  flip: { slot: MAX_SLOTS },
  flipStock: {},
  pickUp: { card: "card?" },
};

/** The rules, as the core takes them. */
export const engine: Engine<Palace> = {
  id: "palace",
  presets: PRESETS,
  resolveRules,
  options: /* @__PURE__ */ Object.assign({ sevenForcesLower: SEVEN_FORCES_LOWER }, OPTIONS),
  labels: OPTION_LABELS,
  maxDecks: MAX_DECKS,
  cardsToDeal,
  deal,
  position,
  shapes,
  endedByResignation,
  checkConsistency,
  cardLists,
  copy,
  moveFields: MOVE_FIELDS,
  toAct,
  movesOf,
  checkPhase,
  checkMove,
  extraPlays,
  perform,
  discardCardsOf,
  playOnWithout,
  ownHooks: [
    "countsAs",
    "treatAs",
    "toBeat",
    "onPileChange",
    "plays",
    "outOfTurn",
    "mayPickUp",
    "startingOrder",
    "starter",
  ],
  fits: fitsAsked,
  hasEffect: (card, { specials }) => specials[rankOf(card)].length > 0,
  cardCounts: (state) => state.players.map(cardCount),
  points,
  out: (state) => state.out,
  conceal,
  reveal,
  known: (player) => player.known,
  secretFields: [],
  messages: MESSAGES,
  moveLabels: MOVE_LABELS,
  eventFields: EVENT_FIELDS,
};
