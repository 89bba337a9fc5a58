import { type Card, checkCard } from "../cards/card";
import { joined, without } from "../cards/lists";
import { SPOTS, type Spot } from "../cards/spots";
import type { GameActions } from "../core/engine";
import { hasResigned } from "../core/seats";
import { fail, show } from "../errors";
import { fitsOn } from "./fit";
import { draw, type KingsCornerCopy, seatAfter } from "./turn-order";
import type { KingsCorner } from "./types";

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

/** What variants can do in Kings Corner. */
export const actions: GameActions<KingsCorner> = {
  isActive: (state, seat) => !hasResigned(state, seat),
  draw,
  seatAfter,
  give,
  swapHands,
  fits: (state, { card, to }, context) =>
    SPOTS.includes(to as Spot)
      ? fitsOn(checkCard(card), state, to as Spot, context)
      : fail("invalid-options", `The spot for fits must be one of ${SPOTS.join(", ")}, not ${show(to)}`),
  hasEffect: () => false,
  onlyInThisGame: {},
};
