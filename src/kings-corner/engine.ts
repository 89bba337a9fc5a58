import { SPOTS } from "../cards/spots";
import type { Engine, MoveFields } from "../core/engine";
import { checkConsistency } from "./consistency";
import { cardsToDeal, deal } from "./deal";
import { EVENT_FIELDS } from "./events";
import { fitsAsked } from "./fit";
import { MESSAGES, MOVE_LABELS } from "./messages";
import { movesOf, toAct } from "./moves";
import { OPTION_LABELS } from "./option-labels";
import { MAX_DECKS, OPTIONS, PRESETS, resolveRules } from "./options";
import { perform } from "./perform";
import { out, points } from "./points";
import { checkMove } from "./refusals";
import { discardCardsOf, endedByResignation, playOnWithout } from "./resign";
import { cardLists, copy, position, shapes } from "./state";
import type { KingsCorner, KingsCornerMove } from "./types";
import { conceal, reveal } from "./view";

/** The fields of each move. */
const MOVE_FIELDS: Readonly<Record<KingsCornerMove["type"], MoveFields>> = {
  play: { card: "card", to: SPOTS },
  movePile: { from: SPOTS, to: SPOTS },
  endTurn: {},
};

/** The rules, as the core takes them. */
export const engine: Engine<KingsCorner> = {
  id: "kings-corner",
  presets: PRESETS,
  resolveRules,
  options: OPTIONS,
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
  checkMove,
  perform,
  discardCardsOf,
  playOnWithout,
  ownHooks: [],
  fits: fitsAsked,
  hasEffect: () => false,
  cardCounts: (state) => state.players.map(({ hand }) => hand.length),
  points,
  out,
  conceal,
  reveal,
  secretFields: ["lateKings", "penalty"],
  messages: MESSAGES,
  moveLabels: MOVE_LABELS,
  eventFields: EVENT_FIELDS,
};
