import type { Engine } from "../core/engine";
import { cardsToDeal, deal } from "./deal";
import { movesOf, toAct } from "./moves";
import { describe, MOVE_FIELDS } from "./notation";
import { perform } from "./perform";
import { earlyRefusalOf, refusalOf } from "./refusals";
import { MAX_DECKS, PRESETS, resolveRules } from "./rules";
import { checkSense } from "./sense";
import { copy, places, position, shapes } from "./state";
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
  checkSense,
  places,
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
