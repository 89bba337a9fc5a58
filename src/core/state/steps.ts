// The parts of listing and making a move that both games share.
import type { Card } from "../../cards/card";
import type { CommonState, Ending, GameTypes } from "../api/types";
import type { LegalityContext, PerformContext } from "../engine";
import type { WorkingCopy } from "./working-copy";

/** Takes up to `count` cards off the stock, top card first. */
export function takeFromStock<G extends GameTypes>(
  state: WorkingCopy<CommonState>,
  count: number,
  context: PerformContext<G>,
): Card[] {
  if (count <= 0 || state.stock.length === 0) return [];
  const stock = [...state.stock];
  const cards = stock.splice(-count).reverse();
  state.stock = stock;
  context.revealed = true;
  return cards;
}

/** Moves up to `count` cards from the stock into a hand, and returns them. */
export function drawCards<G extends GameTypes>(
  state: WorkingCopy<CommonState>,
  seat: number,
  count: number,
  context: PerformContext<G>,
): readonly Card[] {
  const cards = takeFromStock(state, count, context);
  if (cards.length === 0) return cards;
  const player = state.players[seat]!;
  player.hand = [...player.hand, ...cards];
  context.events?.push({ type: "drew", player: seat, cards });
  return cards;
}

/** Gives a seat the turn. */
export function beginTurn<G extends GameTypes>(
  state: WorkingCopy<CommonState>,
  seat: number,
  context: PerformContext<G>,
): void {
  state.turn = seat;
  context.events?.push({ type: "turnBegan", player: seat });
}

/** Ends the game. */
export function endGame<G extends GameTypes>(
  state: WorkingCopy<CommonState>,
  ending: Ending,
  context: PerformContext<G>,
): void {
  state.phase = "over";
  state.ending = ending;
  // Views hide nothing from here on.
  context.revealed = true;
  context.events?.push({ type: "ended", ending });
}

/** Adds a move to a listing, in each form that the variants allow. */
export function listMove<G extends GameTypes>(
  moves: G["move"][],
  move: G["move"],
  { seat }: LegalityContext<G>,
): void {
  if (seat === undefined) moves.push(move);
  else moves.push(...seat.allowed(move));
}
