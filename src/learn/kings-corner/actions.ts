// The numbers of Kings Corner's actions. They never change within a version of the environment.
import { sortKey } from "../../cards/order";
import { SPOTS } from "../../cards/spots";
import type { KingsCornerMove } from "../../kings-corner/types";

/** A card is its sort key: four times its rank, from the 2 to the ace, plus its suit. */
export const CARD_COUNT = 52;

/** A spot is its place in `SPOTS`, which has the four sides first. */
export const SPOT_COUNT = 8;

/** The first of the pile moves, which go by side and then by spot. Plays, by card and then by spot, come before it. */
export const MOVE_PILE = 416;

/** Ending the turn, which is the highest action. */
export const END_TURN = 448;

/** The action of a legal move. */
export function actionOf(_view: unknown, move: KingsCornerMove): number {
  if (move.type === "endTurn") return END_TURN;
  const first =
    move.type === "play"
      ? SPOT_COUNT * sortKey(move.card)
      : MOVE_PILE + SPOT_COUNT * SPOTS.indexOf(move.from);
  return first + SPOTS.indexOf(move.to);
}
