import { createGame } from "../core/create-game";
import type { Game } from "../core/game";
import { cardsToDeal, deal } from "./deal";
import { movesOf, toAct } from "./moves";
import { describe, MOVE_FIELDS } from "./notation";
import { perform } from "./perform";
import { earlyRefusalOf, refusalOf } from "./refusals";
import { MAX_DECKS, PRESETS, resolveRules } from "./rules";
import { checkSense } from "./sense";
import { copy, places, position, shapes } from "./state";
import type { Palace } from "./types";
import { conceal, extras, reveal } from "./view";
import { cardCount } from "./zones";

/**
 * Palace, also called Shed, Karma and Shithead: be first to play your hand, your face-up cards and your
 * face-down cards.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 *
 * let state = palace.deal({ players: 3, seed: "demo", rules: { sevenForcesLower: true } });
 * while (!palace.score(state).over) state = palace.applyMove(state, palace.legalMoves(state)[0]!);
 * ```
 */
export const palace: Game<Palace> = /* @__PURE__ */ createGame<Palace>(
  {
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
  },
  extras,
);
