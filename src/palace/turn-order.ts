import type { Card } from "../cards/card";
import { rankIndex } from "../cards/order";
import type { MoveOutcome, PerformContext } from "../core/engine";
import type { WorkingCopy } from "../core/state/working-copy";
import { effectsOf } from "./fit";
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

/** Applies the effects of cards that did not burn the pile, and gives the seat whose turn comes next. */
export function nextTurn(
  state: WorkingCopy<PalaceState>,
  seat: number,
  requests: MoveOutcome,
  context: PerformContext<Palace>,
): number {
  const cards = requests.effective;
  const effects = cards.length > 0 ? effectsOf(cards[cards.length - 1]!, context.rules) : undefined;
  for (let i = requests.reverses + (effects?.reverse ? countLastRank(cards) : 0); i > 0; i--) {
    reverse(state);
    context.events?.push({ type: "reversed", direction: state.direction });
  }
  if (effects?.again && isIn(state, seat)) return seat;
  if (requests.next !== undefined) return seatFrom(state, requests.next);
  let next = seatAfter(state, seat);
  const skips = effects?.again ? 0 : requests.skips + (effects?.skip ? countLastRank(cards) : 0);
  if (skips === 0) return next;
  for (let i = Math.min(skips, countIn(state) - Number(isIn(state, seat))); i > 0; i--) {
    context.events?.push({ type: "skipped", player: next });
    next = seatAfter(state, next);
  }
  return next;
}
