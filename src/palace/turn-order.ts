import type { Card } from "../cards/card";
import { rankIndex } from "../cards/order";
import type { PerformContext } from "../core/engine";
import type { WorkingCopy } from "../core/state/working-copy";
import { effectsOf } from "./fit";
import type { PalaceOutcome } from "./outcome";
import type { Palace, PalaceState } from "./types";
import { countIn, isIn } from "./zones";

/** The next seat that is still in, in the direction of play. */
export function seatAfter(state: PalaceState, seat: number): number {
  const count = state.players.length;
  let next = seat;
  for (let i = 0; i < count; i++) {
    next = (next + state.direction + count) % count;
    if (isIn(state, next)) break;
  }
  return next;
}

/** This seat, or if it is out the next one that is in. */
export function seatFrom(state: PalaceState, seat: number): number {
  return isIn(state, seat) ? seat : seatAfter(state, seat);
}

/** Flips the direction of play. */
export function reverse(state: WorkingCopy<PalaceState>): void {
  state.direction = state.direction === 1 ? -1 : 1;
}

/** How many cards at the end of a play have its last card's rank. */
function countLastRank(cards: readonly Card[]): number {
  let count = 0;
  const last = cards.length - 1;
  while (count <= last && rankIndex(cards[last - count]!) === rankIndex(cards[last]!)) count++;
  return count;
}

/** Gives the turn to the seat that a variant chose, or if that seat is out to the next one that is in. */
function chosenSeat(
  state: PalaceState,
  next: Required<PalaceOutcome>["next"],
  context: PerformContext<Palace>,
): number {
  context.events?.push(...next.events);
  return seatFrom(state, next.seat);
}

/** The seat that leads after `seat` has burned the pile. */
function leaderAfterBurn(
  state: PalaceState,
  seat: number,
  { next, passEvents }: PalaceOutcome,
  context: PerformContext<Palace>,
): number {
  if (isIn(state, seat)) {
    if (passEvents === undefined) return seat;
    context.events?.push(...passEvents);
  }
  return next ? chosenSeat(state, next, context) : seatAfter(state, seat);
}

/** Applies the effects that a move has on the order of play, and returns the seat whose turn comes next. */
export function nextTurn(
  state: WorkingCopy<PalaceState>,
  seat: number,
  outcome: PalaceOutcome,
  context: PerformContext<Palace>,
): number {
  if (outcome.burned) return leaderAfterBurn(state, seat, outcome, context);
  const cards = outcome.played;
  const effects = cards.length > 0 ? effectsOf(cards[cards.length - 1]!, state.rules) : undefined;
  for (let i = outcome.reverses + (effects?.reverse ? countLastRank(cards) : 0); i > 0; i--) {
    reverse(state);
    context.events?.push({ type: "reversed", direction: state.direction });
  }
  if (effects?.again && isIn(state, seat)) return seat;
  if (outcome.next) return chosenSeat(state, outcome.next, context);
  let next = seatAfter(state, seat);
  const skips = effects?.again ? 0 : outcome.skips + (effects?.skip ? countLastRank(cards) : 0);
  if (skips === 0) return next;
  context.events?.push(...outcome.skipEvents);
  for (let i = Math.min(skips, countIn(state) - Number(isIn(state, seat))); i > 0; i--) {
    context.events?.push({ type: "skipped", player: next });
    next = seatAfter(state, next);
  }
  return next;
}
