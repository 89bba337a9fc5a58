import type { Card } from "../cards/card";
import { joined, without, withoutOne } from "../cards/lists";
import type { PerformContext } from "../core/engine";
import { beginTurn, drawCards, endGame } from "../core/moves/steps";
import type { WorkingCopy, Writable } from "../core/state/working-copy";
import { isKing } from "./fit";
import { idleLimit } from "./options";
import { CORNERS, isCorner, type Spot } from "./spots";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

type Layout = WorkingCopy<KingsCornerState> & { readonly piles: Writable<KingsCornerState["piles"]> };

const NO_CARDS: readonly Card[] = [];

function draw(state: Layout, seat: number, count: number, context: PerformContext<KingsCorner>): void {
  if (drawCards(state, seat, count, context)) state.acted = true;
}

function seatAfter(state: Layout, seat: number): number {
  return (seat + 1) % state.players.length;
}

/** Gives a seat the turn, and its cards if they are drawn at the start. */
export function startTurn(state: Layout, seat: number, context: PerformContext<KingsCorner>): void {
  beginTurn(state, seat, context);
  state.acted = false;
  if (context.rules.draw === "start") draw(state, seat, context.rules.drawCount, context);
}

/** Runs the variants' `afterMove` hooks, and gives the seat that they want next. */
function runHooks(
  state: Layout,
  move: KingsCornerMove,
  played: readonly Card[],
  context: PerformContext<KingsCorner>,
): number | undefined {
  return context.afterMove?.(
    state,
    move,
    {
      played,
      draw: (seat, count) => draw(state, seat, count, context),
      seatAfter: (seat) => seatAfter(state, seat),
      actions: {},
    },
    context,
  );
}

function chargeLateKings(state: Layout, seat: number, context: PerformContext<KingsCorner>): void {
  const player = state.players[seat]!;
  const late = without(player.hand.filter(isKing), player.lateKings);
  if (late.length === 0 || CORNERS.every((corner) => state.piles[corner].length > 0)) return;
  player.lateKings = joined(player.lateKings, late);
  player.penalty += late.length * context.rules.kingPenalty;
}

function endTurn(state: Layout, move: KingsCornerMove, context: PerformContext<KingsCorner>): void {
  const { rules } = context;
  if (rules.kings === "penalty") chargeLateKings(state, move.player, context);
  const next = runHooks(state, move, NO_CARDS, context) ?? seatAfter(state, move.player);
  if (rules.draw === "end") draw(state, move.player, rules.drawCount, context);
  state.idleTurns = state.acted ? 0 : state.idleTurns + 1;
  if (state.idleTurns >= idleLimit(rules, state.players.length)) endGame(state, "blocked", context);
  else startTurn(state, next, context);
}

/** Takes the cards of a play or a pile move from where they are. */
function lift(
  state: Layout,
  move: Exclude<KingsCornerMove, { type: "endTurn" }>,
  context: PerformContext<KingsCorner>,
): readonly Card[] {
  const { player, to } = move;
  if (move.type === "play") {
    const own = state.players[player]!;
    own.hand = withoutOne(own.hand, move.card);
    if (isKing(move.card)) own.lateKings = withoutOne(own.lateKings, move.card);
    context.events?.push({ type: "played", player, card: move.card, to });
    return [move.card];
  }
  const cards = state.piles[move.from];
  state.piles[move.from] = [];
  context.events?.push({ type: "movedPile", player, from: move.from, to, cards });
  return cards;
}

function clearIfFull(state: Layout, spot: Spot, context: PerformContext<KingsCorner>): void {
  const cards = state.piles[spot];
  if (!isCorner(spot) || cards.at(-1)![0] !== "A") return;
  state.piles[spot] = [];
  state.discarded = joined(state.discarded, cards);
  context.events?.push({ type: "cleared", spot, cards });
}

/** Makes a legal move by changing the table. */
export function perform(state: Layout, move: KingsCornerMove, context: PerformContext<KingsCorner>): void {
  if (move.type === "endTurn") {
    endTurn(state, move, context);
    return;
  }
  const cards = lift(state, move, context);
  state.piles[move.to] = joined(state.piles[move.to], cards);
  state.acted = true;
  state.idleTurns = 0;
  runHooks(state, move, cards, context);
  if (context.rules.clearFullCorners) clearIfFull(state, move.to, context);
  if (state.players[move.player]!.hand.length === 0) {
    context.events?.push({ type: "wentOut", player: move.player });
    endGame(state, "out", context);
  }
}
