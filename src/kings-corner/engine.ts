import type { Engine } from "../core/engine";
import { cardsToDeal, deal } from "./deal";
import { movesOf, toAct } from "./moves";
import { describe, MOVE_FIELDS } from "./notation";
import { perform } from "./perform";
import { out, points } from "./points";
import { refusalOf } from "./refusals";
import { MAX_DECKS, PRESETS, resolveRules } from "./rules";
import { checkSense } from "./sense";
import { copy, places, position, shapes } from "./state";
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
  checkSense,
  places,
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
