import type { Game } from "../core/api/game";
import { createGame } from "../core/create-game";
import { engine } from "./engine";
import { extras } from "./extras";
import type { Palace } from "./types";

/**
 * Palace, also called Shed, Karma and Shithead: be first to play your hand, your face-up cards and your
 * face-down cards. Its functions, such as `deal`, `legalMoves` and `applyMove`, are described under {@link GameMembers}.
 * Those that only Palace has are under {@link PalaceExtras}.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 *
 * let state = palace.deal({ players: 3, seed: "demo", rules: { sevenForcesLower: true } });
 * while (!palace.score(state).over)
 *   state = palace.applyMove(state, palace.legalMoves(state)[0]!);
 * ```
 *
 * @namespace
 */
export const palace: Game<Palace> = /* @__PURE__ */ createGame(engine, extras);
