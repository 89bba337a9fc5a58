import type { Card } from "../cards/card";
import { CORNERS, SIDES, type Spot } from "../cards/spots";
import type { PerformContext, Start } from "../core/engine";
import { dealRounds, fromDealersLeft } from "../core/seats";
import { isKing } from "./fit";
import type { KingsCornerRules } from "./options";
import { startTurn } from "./turn-order";
import type { KingsCorner, KingsCornerPlayer, KingsCornerState } from "./types";

/** How many cards the deal takes. */
export function cardsToDeal({ handSize }: KingsCornerRules, players: number): number {
  return players * handSize + SIDES.length;
}

/** A state with empty piles, with its fields in the order that they are saved in. */
export function newState(
  start: Start<KingsCorner>,
  players: readonly Partial<KingsCornerPlayer>[],
  stock: readonly Card[],
): KingsCornerState {
  const { rules, dealer, turn, variants, variantData, variantSettings, emptySeats } = start;
  return {
    format: 1,
    game: "kings-corner",
    rules,
    phase: "play",
    ending: null,
    players: players.map((player) => ({ hand: [], lateKings: [], penalty: 0, ...player })),
    piles: { N: [], E: [], S: [], W: [], NE: [], SE: [], SW: [], NW: [] },
    discarded: [],
    idleTurns: 0,
    acted: false,
    dealer,
    turn,
    stock,
    variants,
    variantData,
    ...(variantSettings && { variantSettings }),
    ...(emptySeats && { emptySeats }),
  };
}

/** The first state, from a pack in dealing order. */
export function deal(
  start: Start<KingsCorner>,
  count: number,
  pack: readonly Card[],
  context: PerformContext<KingsCorner>,
): KingsCornerState {
  const { rules, dealer, emptySeats } = start;
  const stock = [...pack].reverse();
  const hands = dealRounds(stock, rules.handSize, fromDealersLeft(dealer, count, emptySeats), count);
  const state = newState(
    start,
    hands.map((hand) => ({ hand })),
    stock,
  );
  const piles: Record<Spot, readonly Card[]> = state.piles;
  for (const side of ["N", "S", "E", "W"] as const) {
    while (piles[side].length === 0 && stock.length > 0) {
      const card = stock.pop()!;
      const toCorner = rules.openingKings === "corner" && isKing(card);
      piles[(toCorner && CORNERS.find((corner) => piles[corner].length === 0)) || side] = [card];
    }
  }
  startTurn(state, start.turn, context);
  return state;
}
