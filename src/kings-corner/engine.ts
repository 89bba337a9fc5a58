import type { Engine } from "../core/engine";
import { checkConsistency } from "./consistency";
import { cardsToDeal, deal } from "./deal";
import { describe, MOVE_FIELDS } from "./messages";
import { movesOf, toAct } from "./moves";
import { MAX_DECKS, PRESETS, resolveRules } from "./options";
import { perform } from "./perform";
import { out, points } from "./points";
import { refusalOf } from "./refusals";
import { cardLists, copy, position, shapes } from "./state";
import type { KingsCorner } from "./types";
import { conceal, reveal } from "./view";

/** The rules, as the core takes them. */
export const engine: Engine<KingsCorner> = {
  id: "kings-corner",
  presets: PRESETS,
  resolveRules,
  maxDecks: MAX_DECKS,
  cardsToDeal,
  deal,
  position,
  shapes,
  checkConsistency,
  cardLists,
  copy,
  moveFields: MOVE_FIELDS,
  toAct,
  movesOf,
  refusalOf,
  perform,
  cardCounts: (state) => state.players.map(({ hand }) => hand.length),
  points,
  out,
  conceal,
  reveal,
  secretFields: ["lateKings", "penalty"],
  describe,
};
