import type { Engine } from "../core/engine";
import { checkConsistency } from "./consistency";
import { cardsToDeal, deal } from "./deal";
import { describe, MOVE_FIELDS } from "./messages";
import { movesOf, toAct } from "./moves";
import { MAX_DECKS, PRESETS, resolveRules } from "./options";
import { perform } from "./perform";
import { earlyRefusalOf, refusalOf } from "./refusals";
import { cardLists, copy, position, shapes } from "./state";
import type { Palace } from "./types";
import { conceal, reveal } from "./view";
import { cardCount } from "./zones";

/** The rules, as the core takes them. */
export const engine: Engine<Palace> = {
  id: "palace",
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
  earlyRefusalOf,
  refusalOf,
  perform,
  cardCounts: (state) => state.players.map(cardCount),
  points: (state) => state.players.map(cardCount),
  out: (state) => state.out,
  conceal,
  reveal,
  known: (player) => player.known,
  secretFields: [],
  describe,
};
