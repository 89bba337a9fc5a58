import type { Card } from "../cards/card";
import { times } from "../cards/lists";
import type { PerformContext, Start } from "../core/engine";
import { dealRounds, fromDealersLeft } from "../core/seats";
import { beginPlay, firstDealt } from "./opening";
import type { PalaceRules } from "./options";
import type { Palace, PalacePlayer, PalaceState } from "./types";

/** How many cards the deal takes. */
export function cardsToDeal({ handSize, tableSize }: PalaceRules, players: number): number {
  return players * (handSize + 2 * tableSize);
}

/** A state before any card has been played, with its fields in the order that they are saved in. */
export function newState(
  start: Start<Palace>,
  players: readonly PalacePlayer[],
  stock: readonly Card[],
): PalaceState {
  const { rules, dealer, turn, variants, variantData, variantSettings, emptySeats } = start;
  return {
    format: 1,
    game: "palace",
    rules,
    phase: "arrange",
    ending: null,
    players,
    direction: 1,
    pile: [],
    burned: [],
    out: [],
    opened: false,
    movesSinceProgress: 0,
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
  start: Start<Palace>,
  count: number,
  pack: readonly Card[],
  context: PerformContext<Palace>,
): PalaceState {
  const { rules, dealer, emptySeats } = start;
  const order = fromDealersLeft(dealer, count, emptySeats);
  const stock = [...pack].reverse();
  const faceUpRounds = rules.setup === "choose" ? 0 : rules.tableSize;
  const faceDown = dealRounds(stock, rules.tableSize, order, count);
  const faceUp = dealRounds(stock, faceUpRounds, order, count);
  const hands = dealRounds(stock, rules.handSize + rules.tableSize - faceUpRounds, order, count);
  const arranged = rules.setup === "none" || rules.tableSize === 0;
  const players = hands.map(
    (hand, seat): PalacePlayer => ({
      hand,
      faceUp: times(rules.tableSize, (slot) => faceUp[seat]![slot] ?? null),
      faceDown: times(rules.tableSize, (slot) => faceDown[seat]![slot] ?? null),
      arranged: arranged || !order.includes(seat),
      known: [],
    }),
  );
  const state = { ...newState(start, players, stock) };
  if (rules.starter === "firstDealt") state.turn = firstDealt(state, context.hooks);
  if (rules.starter === "dealerRight") state.turn = order.filter((seat) => seat !== dealer).at(-1)!;
  if (arranged) beginPlay(state, context);
  return state;
}
