import { createGame } from "../core/create-game";
import type { Game } from "../core/game";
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

/**
 * Kings Corner, also called Kings in the Corner: be first to empty your hand onto piles that run down in
 * alternating colours.
 *
 * @example
 * ```ts
 * import { kingsCorner } from "cardshed";
 *
 * const state = kingsCorner.deal({ players: 4, seed: 7, rules: kingsCorner.presets.bicycle });
 * console.log(kingsCorner.legalMoves(state).map(kingsCorner.formatMove));
 * ```
 */
export const kingsCorner: Game<KingsCorner> = /* @__PURE__ */ createGame<KingsCorner>({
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
});
