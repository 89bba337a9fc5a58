import type { Card } from "../cards/card";
import { joined, without, withoutOne } from "../cards/lists";
import type { Run } from "../core/engine";
import { beginTurn, drawCards, endGame, type Table, type Writable } from "../core/table";
import { isKing } from "./fit";
import { idleLimit } from "./rules";
import { CORNERS, isCorner, type Spot } from "./spots";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

type Layout = Table<KingsCornerState> & { readonly piles: Writable<KingsCornerState["piles"]> };

const NO_CARDS: readonly Card[] = [];

function draw(table: Layout, seat: number, count: number, run: Run<KingsCorner>): void {
  if (drawCards(table, seat, count, run)) table.acted = true;
}

function seatAfter(table: Layout, seat: number): number {
  return (seat + 1) % table.players.length;
}

/** Gives a seat the turn, and its cards if they are drawn at the start. */
export function startTurn(table: Layout, seat: number, run: Run<KingsCorner>): void {
  beginTurn(table, seat, run);
  table.acted = false;
  if (run.rules.draw === "start") draw(table, seat, run.rules.drawCount, run);
}

/** Runs the variants' `afterMove` hooks, and gives the seat that they want next. */
function runHooks(
  table: Layout,
  move: KingsCornerMove,
  played: readonly Card[],
  run: Run<KingsCorner>,
): number | undefined {
  return run.afterMove?.(
    table,
    move,
    {
      played,
      draw: (seat, count) => draw(table, seat, count, run),
      seatAfter: (seat) => seatAfter(table, seat),
      actions: {},
    },
    run,
  );
}

function chargeLateKings(table: Layout, seat: number, run: Run<KingsCorner>): void {
  const player = table.players[seat]!;
  const late = without(player.hand.filter(isKing), player.lateKings);
  if (late.length === 0 || CORNERS.every((corner) => table.piles[corner].length > 0)) return;
  player.lateKings = joined(player.lateKings, late);
  player.penalty += late.length * run.rules.kingPenalty;
}

function endTurn(table: Layout, move: KingsCornerMove, run: Run<KingsCorner>): void {
  const { rules } = run;
  if (rules.kings === "penalty") chargeLateKings(table, move.player, run);
  const next = runHooks(table, move, NO_CARDS, run) ?? seatAfter(table, move.player);
  if (rules.draw === "end") draw(table, move.player, rules.drawCount, run);
  table.idleTurns = table.acted ? 0 : table.idleTurns + 1;
  if (table.idleTurns >= idleLimit(rules, table.players.length)) endGame(table, "blocked", run);
  else startTurn(table, next, run);
}

/** Takes the cards of a play or a pile move from where they are. */
function lift(
  table: Layout,
  move: Exclude<KingsCornerMove, { type: "endTurn" }>,
  run: Run<KingsCorner>,
): readonly Card[] {
  const { player, to } = move;
  if (move.type === "play") {
    const own = table.players[player]!;
    own.hand = withoutOne(own.hand, move.card);
    if (isKing(move.card)) own.lateKings = withoutOne(own.lateKings, move.card);
    run.events?.push({ type: "played", player, card: move.card, to });
    return [move.card];
  }
  const cards = table.piles[move.from];
  table.piles[move.from] = [];
  run.events?.push({ type: "movedPile", player, from: move.from, to, cards });
  return cards;
}

function clearIfFull(table: Layout, spot: Spot, run: Run<KingsCorner>): void {
  const cards = table.piles[spot];
  if (!isCorner(spot) || cards.at(-1)![0] !== "A") return;
  table.piles[spot] = [];
  table.discarded = joined(table.discarded, cards);
  run.events?.push({ type: "cleared", spot, cards });
}

/** Makes a legal move by changing the table. */
export function perform(table: Layout, move: KingsCornerMove, run: Run<KingsCorner>): void {
  if (move.type === "endTurn") {
    endTurn(table, move, run);
    return;
  }
  const cards = lift(table, move, run);
  table.piles[move.to] = joined(table.piles[move.to], cards);
  table.acted = true;
  table.idleTurns = 0;
  runHooks(table, move, cards, run);
  if (run.rules.clearFullCorners) clearIfFull(table, move.to, run);
  if (table.players[move.player]!.hand.length === 0) {
    run.events?.push({ type: "wentOut", player: move.player });
    endGame(table, "out", run);
  }
}
