import type { Card } from "../cards/card";
import { NO_CARDS, without, withoutOne } from "../cards/lists";
import { CORNERS, isCorner, type Spot } from "../cards/spots";
import type { PerformContext } from "../core/engine";
import { countSeated } from "../core/seats";
import { endGame } from "../core/state/steps";
import { type Outcome, runHooks } from "../core/variants/run-hooks";
import { actionsFor } from "./actions";
import { isKing } from "./fit";
import { idleLimit } from "./options";
import { out } from "./points";
import { draw, type KingsCornerCopy, seatAfter, startTurn } from "./turn-order";
import type { KingsCorner, KingsCornerMove } from "./types";

/** Ends the game if a hand is empty, and says whether it did. */
function endIfOut(state: KingsCornerCopy, context: PerformContext<KingsCorner>): boolean {
  if (state.players.every(({ hand }) => hand.length > 0)) return false;
  const seats = out(state);
  for (const player of seats) context.events?.push({ type: "wentOut", player });
  if (seats.length > 0) endGame(state, "out", context);
  return seats.length > 0;
}

function chargeLateKings(state: KingsCornerCopy, seat: number): void {
  const player = state.players[seat]!;
  const late = without(player.hand.filter(isKing), player.lateKings);
  if (late.length === 0 || CORNERS.every((corner) => state.piles[corner].length > 0)) return;
  player.lateKings = [...player.lateKings, ...late];
  player.penalty += late.length * state.rules.kingPenalty;
}

function endTurn(state: KingsCornerCopy, move: KingsCornerMove, context: PerformContext<KingsCorner>): void {
  const { rules } = state;
  if (rules.kings === "penalty") chargeLateKings(state, move.player);
  const ended: Outcome = runHooks(
    "afterMove",
    actionsFor,
    state,
    move,
    { played: NO_CARDS, drawn: NO_CARDS },
    context,
  );
  if (endIfOut(state, context)) return;
  const drawn = rules.draw === "end" ? draw(state, move.player, rules.drawCount, context) : NO_CARDS;
  const { next } = runHooks<KingsCorner, Outcome>(
    "afterDraw",
    actionsFor,
    state,
    move,
    { ...ended, drawn },
    context,
  );
  if (endIfOut(state, context)) return;
  state.idleTurns = state.acted ? 0 : state.idleTurns + 1;
  if (state.idleTurns >= idleLimit(rules, countSeated(state))) endGame(state, "blocked", context);
  else {
    if (next) context.events?.push(...next.events);
    startTurn(state, next?.seat ?? seatAfter(state, move.player), context);
  }
}

/** Takes the cards of a play or a pile move from where they are. */
function takeCards(
  state: KingsCornerCopy,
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

function clearIfFull(state: KingsCornerCopy, spot: Spot, context: PerformContext<KingsCorner>): void {
  const cards = state.piles[spot];
  if (!isCorner(spot) || cards.at(-1)![0] !== "A") return;
  state.piles[spot] = [];
  state.discarded = [...state.discarded, ...cards];
  context.events?.push({ type: "cleared", spot, cards });
}

/** Makes a legal move by changing a working copy. */
export function perform(
  state: KingsCornerCopy,
  move: KingsCornerMove,
  context: PerformContext<KingsCorner>,
): void {
  if (move.type === "endTurn") {
    endTurn(state, move, context);
    return;
  }
  const cards = takeCards(state, move, context);
  state.piles[move.to] = [...state.piles[move.to], ...cards];
  state.acted = true;
  state.idleTurns = 0;
  const outcome = runHooks("afterMove", actionsFor, state, move, { played: cards, drawn: NO_CARDS }, context);
  if (state.rules.clearFullCorners) clearIfFull(state, move.to, context);
  runHooks("afterDraw", actionsFor, state, move, outcome, context);
  endIfOut(state, context);
}
