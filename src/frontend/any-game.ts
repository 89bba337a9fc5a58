import type { Game } from "../core/api/game";
import type { Score } from "../core/api/types";
import { gameOf } from "../core/read-state";
import { type ErrorCode, fail, show } from "../errors";
import { kingsCorner } from "../kings-corner";
import type { KingsCorner, KingsCornerMove, KingsCornerState, KingsCornerView } from "../kings-corner/types";
import { palace } from "../palace";
import type { Palace, PalaceMove, PalaceState, PalaceView } from "../palace/types";

/** A state of either game. */
export type AnyState = PalaceState | KingsCornerState;

/** A view of either game. */
export type AnyView = PalaceView | KingsCornerView;

/** The moves of the game that a state or view belongs to. */
export type MoveFor<S extends AnyState | AnyView> = {
  readonly palace: PalaceMove;
  readonly "kings-corner": KingsCornerMove;
}[S["game"]];

/**
 * The game with this `id`, for code that picks one at run time. It takes the states and moves of either game
 * as far as the types go, and refuses the other game's when it is called.
 *
 * @example
 * ```ts
 * import { gameById } from "cardshed";
 *
 * const game = gameById("kings-corner");
 * console.log(game.legalMoves(game.deal({ players: 2 })).map(game.formatMove));
 * ```
 */
export function gameById(id: string): Game<Palace | KingsCorner> {
  return findGame(id, "invalid-options", "id");
}

/** The game with an id that `field` holds, or an error with this `code`. */
export function findGame(id: unknown, code: ErrorCode, field: string): Game<Palace | KingsCorner> {
  const game = [palace, kingsCorner].find((known) => known.id === id);
  if (!game) fail(code, `${field} must be "palace" or "kings-corner", not ${show(id)}`);
  return game as unknown as Game<Palace | KingsCorner>;
}

function gameFor(state: unknown): Game<Palace | KingsCorner> {
  return findGame(gameOf(state), "invalid-state", "state.game");
}

/** `legalMoves` for a state or view of either game, without variants. */
export function legalMoves<S extends AnyState | AnyView>(stateOrView: S): readonly MoveFor<S>[] {
  return gameFor(stateOrView).legalMoves(stateOrView) as readonly MoveFor<S>[];
}

/**
 * `applyMove` for a state of either game, without variants. It is a reducer as React and Redux know them.
 *
 * @example
 * ```ts
 * import { applyMove, kingsCorner, legalMoves, score } from "cardshed";
 *
 * let state = kingsCorner.deal({ players: 2, seed: 1 });
 * while (!score(state).over) state = applyMove(state, legalMoves(state)[0]!);
 * ```
 */
export function applyMove<S extends AnyState>(state: S, move: MoveFor<S>): S {
  return gameFor(state).applyMove(state, move) as S;
}

/** `score` for a state or view of either game, without variants. */
export function score<S extends AnyState | AnyView>(stateOrView: S): Score {
  return gameFor(stateOrView).score(stateOrView);
}
