// The parts of listing and making a move that both games share.
import type { Card } from "../../cards/card";
import { firstOf, joined, NO_CARDS } from "../../cards/lists";
import type { CommonState, Ending, GameTypes } from "../api/types";
import type { LegalityContext, MoveOutcome, PerformContext, RuleHooks } from "../engine";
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

/** Moves up to `count` cards from the stock into a hand, and gives them. */
export function drawCards<G extends GameTypes>(
  state: WorkingCopy<CommonState>,
  seat: number,
  count: number,
  context: PerformContext<G>,
): readonly Card[] {
  const cards = takeFromStock(state, count, context);
  if (cards.length === 0) return cards;
  const player = state.players[seat]!;
  player.hand = joined(player.hand, cards);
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

/** The outcome of a move before any variant has acted. */
export function outcomeOf(played: readonly Card[]): MoveOutcome {
  return { effective: played, drawn: NO_CARDS, burned: false, reverses: 0, skips: 0, next: undefined };
}

/** The context for making a move. The deal has no events. */
export function performContext<G extends GameTypes>(
  rules: G["rules"],
  hooks: RuleHooks<G> = {},
  events?: PerformContext<G>["events"],
): PerformContext<G> {
  return { rules: rules as Required<G["rules"]>, hooks, events, revealed: false, asker: undefined };
}

/** The context for listing and checking moves when no hook needs a view. */
export function legalityContext<G extends GameTypes>(
  rules: G["rules"],
  hooks: RuleHooks<G> = {},
  grouped = false,
): LegalityContext<G> {
  return {
    rules: rules as Required<G["rules"]>,
    hooks,
    allowed: undefined,
    plays: undefined,
    mayPickUp: undefined,
    grouped,
  };
}

/** Adds a move to a listing, in each form that the variants allow. */
export function listMove<G extends GameTypes>(
  moves: G["move"][],
  move: G["move"],
  { allowed }: LegalityContext<G>,
): void {
  if (allowed === undefined) moves.push(move);
  else moves.push(...allowed(move));
}
