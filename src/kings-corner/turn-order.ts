import type { Card } from "../cards/card";
import type { PerformContext } from "../core/engine";
import { hasResigned } from "../core/seats";
import { beginTurn, drawCards } from "../core/state/steps";
import type { WorkingCopy, Writable } from "../core/state/working-copy";
import type { KingsCorner, KingsCornerState } from "./types";

/** A working copy whose piles can be replaced too. */
export type KingsCornerCopy = WorkingCopy<KingsCornerState> & {
  readonly piles: Writable<KingsCornerState["piles"]>;
};

/** A seat draws up to `count` cards, which it gives. Any draw keeps the turn from being idle. */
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

/** The next seat that has not resigned. */
export function seatAfter(state: KingsCornerState, seat: number): number {
  const next = (seat + 1) % state.players.length;
  return hasResigned(state, next) ? seatAfter(state, next) : next;
}

/** Gives the turn to a seat, or to the next if it has resigned, with its cards if they are drawn at the start. */
export function startTurn(state: KingsCornerCopy, seat: number, context: PerformContext<KingsCorner>): void {
  beginTurn(state, hasResigned(state, seat) ? seatAfter(state, seat) : seat, context);
  state.acted = false;
  if (context.rules.draw === "start") draw(state, state.turn, context.rules.drawCount, context);
}
