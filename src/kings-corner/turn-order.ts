import type { Card } from "../cards/card";
import type { PerformContext } from "../core/engine";
import { isAbsent } from "../core/seats";
import { beginTurn, drawCards } from "../core/state/steps";
import type { WorkingCopy, Writable } from "../core/state/working-copy";
import type { KingsCorner, KingsCornerState } from "./types";

/** A working copy whose piles can be replaced too. */
export type KingsCornerCopy = WorkingCopy<KingsCornerState> & {
  readonly piles: Writable<KingsCornerState["piles"]>;
};

/** Makes a seat draw up to `count` cards, and returns them. Any draw keeps the turn from being idle. */
export function draw(
  state: KingsCornerCopy,
  seat: number,
  count: number,
  context: PerformContext<KingsCorner>,
): readonly Card[] {
  const cards = drawCards(state, seat, count, context);
  if (cards.length > 0) state.acted = true;
  return cards;
}

/** The next seat that is neither empty nor resigned. */
export function seatAfter(state: KingsCornerState, seat: number): number {
  const next = (seat + 1) % state.players.length;
  return isAbsent(state, next) ? seatAfter(state, next) : next;
}

/** Gives the turn to a seat, or to the next one if it is absent. Under `draw: "start"` that seat then draws. */
export function startTurn(state: KingsCornerCopy, seat: number, context: PerformContext<KingsCorner>): void {
  beginTurn(state, isAbsent(state, seat) ? seatAfter(state, seat) : seat, context);
  state.acted = false;
  if (state.rules.draw === "start") draw(state, state.turn, state.rules.drawCount, context);
}
