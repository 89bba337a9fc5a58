import { sortKey } from "../../cards/order";
import { SPOTS } from "../../cards/spots";
import type { KingsCornerMove } from "../../kings-corner/types";
import { END_TURN, MOVE_PILE, SPOT_COUNT } from "./numbers";

/** The action of a legal move. */
export function actionOf(_view: unknown, move: KingsCornerMove): number {
  if (move.type === "endTurn") return END_TURN;
  const first =
    move.type === "play"
      ? SPOT_COUNT * sortKey(move.card)
      : MOVE_PILE + SPOT_COUNT * SPOTS.indexOf(move.from);
  return first + SPOTS.indexOf(move.to);
}
