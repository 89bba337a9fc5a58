import type { Game } from "./core/game";
import { gameOf } from "./core/gate";
import type { GameTypes, Score } from "./core/types";
import { fail, show } from "./errors";
import { kingsCorner } from "./kings-corner";
import type { KingsCornerMove, KingsCornerState, KingsCornerView } from "./kings-corner/types";
import { palace } from "./palace";
import type { PalaceMove, PalaceState, PalaceView } from "./palace/types";

/** A state of either game. */
export type AnyState = PalaceState | KingsCornerState;

/** A view of either game. */
export type AnyView = PalaceView | KingsCornerView;

/** The moves of the game that a state or view belongs to. */
export type MoveFor<S extends AnyState | AnyView> = {
  readonly palace: PalaceMove;
  readonly "kings-corner": KingsCornerMove;
}[S["game"]];

function gameFor(table: unknown): Game<GameTypes> {
  const id = gameOf(table);
  const game = [palace, kingsCorner].find((known) => known.id === id);
  if (!game) fail("invalid-state", `state.game must be "palace" or "kings-corner", not ${show(id)}`);
  return game as unknown as Game<GameTypes>;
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
