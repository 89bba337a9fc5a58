import type { Game } from "../core/api/game";
import { type ErrorCode, fail, show } from "../errors";
import { kingsCorner } from "../kings-corner";
import type { KingsCorner, KingsCornerMove, KingsCornerState, KingsCornerView } from "../kings-corner/types";
import { palace } from "../palace";
import type { Palace, PalaceMove, PalaceState, PalaceView } from "../palace/types";

/** Either game, for code that picks one at run time. */
export type AnyGame = Game<Palace | KingsCorner>;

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
 * Returns the game with this `id`, for code that picks one at run time. Its types accept the states and moves of
 * either game, but when it is called it refuses those of the other game.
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
