// The three functions that need no game, because they find it from the state.
import type { Score } from "../core/api/types";
import { gameOf } from "../core/read-state";
import { isTrusted } from "../core/state/trusted";
import { type AnyGame, type AnyState, type AnyView, findGame, type MoveFor } from "../frontend/any-game";
import { gameFor } from "./game-for";

/** All states of one deal share their list of variants. Building their game again would take many times a move's time. */
const gamesByVariants = /* @__PURE__ */ new WeakMap<object, AnyGame>();

function gameOfState(state: AnyState | AnyView): AnyGame {
  if (!isTrusted(state)) return gameFor(state as unknown);
  if (state.variants.length === 0) return findGame(gameOf(state), "invalid-state", "state.game");
  const game = gamesByVariants.get(state.variants) ?? gameFor(state as unknown);
  gamesByVariants.set(state.variants, game);
  return game;
}

/** Lists the legal moves in a state or view of either game. It may have any of the shipped variants. */
export function legalMoves<S extends AnyState | AnyView>(stateOrView: S): readonly MoveFor<S>[] {
  return gameOfState(stateOrView).legalMoves(stateOrView) as readonly MoveFor<S>[];
}

/**
 * Makes a move or a resignation in a state of either game, and returns the next state. The state may have any of the
 * shipped variants. This function is a reducer in the sense of React and Redux.
 *
 * @example
 * ```ts
 * import { applyMove, kingsCorner, legalMoves, score } from "cardshed";
 *
 * let state = kingsCorner.deal({ players: 2, seed: 1 });
 * while (!score(state).over) state = applyMove(state, legalMoves(state)[0]!);
 * ```
 */
export function applyMove<S extends AnyState>(
  state: S,
  move: MoveFor<S> | { readonly type: "resign"; readonly player: number },
): S {
  return gameOfState(state).applyMove(state, move) as S;
}

/** Returns the score of a state or view of either game. It may have any of the shipped variants. */
export function score<S extends AnyState | AnyView>(stateOrView: S): Score {
  return gameOfState(stateOrView).score(stateOrView);
}
