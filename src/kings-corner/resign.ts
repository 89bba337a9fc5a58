import type { Card } from "../cards/card";
import type { PerformContext } from "../core/engine";
import { countSeated } from "../core/seats";
import { type KingsCornerCopy, startTurn } from "./turn-order";
import type { KingsCorner, KingsCornerState } from "./types";

/** Discards the hand of a seat that resigns, and returns it. */
export function discardCardsOf(state: KingsCornerCopy, seat: number): readonly Card[] {
  const player = state.players[seat]!;
  const cards = player.hand;
  player.hand = [];
  player.lateKings = [];
  state.discarded = [...state.discarded, ...cards];
  // A lap is shorter now, so the count starts again.
  state.idleTurns = 0;
  return cards;
}

/** Lets the game go on without a seat that has resigned. */
export function playOnWithout(
  state: KingsCornerCopy,
  seat: number,
  context: PerformContext<KingsCorner>,
): void {
  if (state.turn === seat) startTurn(state, seat, context);
}

/** Whether a game that was stored as `"out"` ended by a resignation. */
export function endedByResignation(state: KingsCornerState): boolean {
  return countSeated(state) === 1;
}
