import type { Card } from "../cards/card";
import { without } from "../cards/lists";
import type { Actions } from "../core/api/variant";
import { isAbsent } from "../core/seats";
import { type CardHandling, commonActions } from "../core/variants/actions";
import type { HookCall, Outcome } from "../core/variants/run-hooks";
import { draw, type KingsCornerCopy, seatAfter } from "./turn-order";
import type { KingsCorner } from "./types";

/** The penalty for a late king stays with the seat that paid it, so a king that changes hands can be late again. */
function give({ players }: KingsCornerCopy, from: number, to: number, cards: readonly Card[]): void {
  const [giver, taker] = [players[from]!, players[to]!];
  giver.hand = without(giver.hand, cards);
  giver.lateKings = without(giver.lateKings, cards);
  taker.hand = [...taker.hand, ...cards];
}

function swapHands({ players }: KingsCornerCopy, first: number, second: number): void {
  const [one, other] = [players[first]!, players[second]!];
  [one.hand, one.lateKings, other.hand, other.lateKings] = [other.hand, [], one.hand, []];
}

const HANDLING: CardHandling<KingsCorner> = {
  isActive: (state, seat) => !isAbsent(state, seat),
  draw,
  seatAfter,
  give,
  swapHands,
};

/** The actions for one call of a hook. Kings Corner has only those that both games have. */
export function actionsFor(call: HookCall<KingsCorner, Outcome>): Actions<KingsCorner> {
  return commonActions(call, HANDLING);
}
