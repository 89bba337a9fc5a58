import type { Card } from "../cards/card";
import { joined, without } from "../cards/lists";
import type { GameActions, PerformContext } from "../core/engine";
import { hasResigned } from "../core/seats";
import { draw, type KingsCornerCopy, seatAfter } from "./turn-order";
import type { KingsCorner, KingsCornerMove } from "./types";

/** A king's charge stays with the seat that paid it, so a king that changes hands can be late again. */
function give({ players }: KingsCornerCopy, from: number, to: number, cards: readonly Card[]): void {
  const [giver, taker] = [players[from]!, players[to]!];
  giver.hand = without(giver.hand, cards);
  giver.lateKings = without(giver.lateKings, cards);
  taker.hand = joined(taker.hand, cards);
}

function swapHands({ players }: KingsCornerCopy, first: number, second: number): void {
  const [one, other] = [players[first]!, players[second]!];
  [one.hand, one.lateKings, other.hand, other.lateKings] = [other.hand, [], one.hand, []];
}

/** Runs the variants' `afterMove` hooks, and gives the seat that they want next. */
export function runHooks(
  state: KingsCornerCopy,
  move: KingsCornerMove,
  played: readonly Card[],
  context: PerformContext<KingsCorner>,
): number | undefined {
  if (context.hooks.afterMove === undefined) return undefined;
  const actions: GameActions<KingsCorner> = {
    played,
    isActive: (seat) => !hasResigned(state, seat),
    draw: (seat, count) => draw(state, seat, count, context),
    seatAfter: (seat) => seatAfter(state, seat),
    give: (from, to, cards) => give(state, from, to, cards),
    swapHands: (one, other) => swapHands(state, one, other),
    onlyInThisGame: () => ({}),
  };
  return context.hooks.afterMove(state, move, actions, context);
}
