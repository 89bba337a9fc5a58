// The parts of a move that both games share. Each changes a working copy.
import type { Card } from "../../cards/card";
import { firstOf, joined } from "../../cards/lists";
import type { CommonState, Ending, GameTypes } from "../api/types";
import type { PerformContext } from "../engine";
import type { WorkingCopy } from "./working-copy";

/** Takes up to `count` cards off the stock, top card first. */
export function takeFromStock<G extends GameTypes>(
  state: WorkingCopy<CommonState>,
  count: number,
  context: PerformContext<G>,
): Card[] {
  const stock = state.stock;
  const cards: Card[] = [];
  while (cards.length < count && cards.length < stock.length)
    cards.push(stock[stock.length - 1 - cards.length]!);
  if (cards.length > 0) {
    state.stock = firstOf(stock, stock.length - cards.length);
    context.revealed = true;
  }
  return cards;
}

/** Moves up to `count` cards from the stock into a hand, and says whether there were any. */
export function drawCards<G extends GameTypes>(
  state: WorkingCopy<CommonState>,
  seat: number,
  count: number,
  context: PerformContext<G>,
): boolean {
  const cards = takeFromStock(state, count, context);
  if (cards.length === 0) return false;
  const player = state.players[seat]!;
  player.hand = joined(player.hand, cards);
  context.events?.push({ type: "drew", player: seat, cards });
  return true;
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

/** The context for making a move. The deal has neither hooks nor events. */
export function performContext<G extends GameTypes>(
  rules: G["rules"],
  hooks?: Pick<PerformContext<G>, "fits" | "afterMove">,
  events?: PerformContext<G>["events"],
): PerformContext<G> {
  return {
    rules: rules as Required<G["rules"]>,
    fits: hooks?.fits,
    afterMove: hooks?.afterMove,
    events,
    revealed: false,
  };
}
