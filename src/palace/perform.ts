import type { Card } from "../cards/card";
import { filled, joined, NO_CARDS, without } from "../cards/lists";
import type { MoveOutcome, PerformContext } from "../core/engine";
import { clockwiseFrom } from "../core/seats";
import { beginTurn, endGame, outcomeOf, takeFromStock } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import { fail } from "../errors";
import { runHooks } from "./actions";
import { effectsOf, fitsOn, runBurns, runLength } from "./fit";
import {
  addToPile,
  burnPile,
  giveSeen,
  markProgress,
  refill,
  takeFaceUp,
  takeFromHand,
  takeFromSlot,
  takePile,
} from "./move-cards";
import { beginPlay } from "./opening";
import { nextTurn, seatFrom } from "./turn-order";
import type { Palace, PalaceMove, PalaceState } from "./types";
import { isDecided, isIn, zoneOf } from "./zones";

function arrange(
  state: WorkingCopy<PalaceState>,
  seat: number,
  named: readonly Card[],
  context: PerformContext<Palace>,
): void {
  const player = state.players[seat]!;
  const dealt = filled(player.faceUp);
  const faceUp = [...named];
  for (const card of without(faceUp, dealt)) takeFromHand(state, seat, card);
  giveSeen(state, seat, without(dealt, faceUp));
  player.faceUp = faceUp;
  player.arranged = true;
  context.events?.push({ type: "arranged", player: seat, faceUp });
}

function play(
  state: WorkingCopy<PalaceState>,
  player: number,
  cards: readonly Card[],
  context: PerformContext<Palace>,
): readonly Card[] {
  let event:
    | { type: "played"; player: number; cards: Card[]; from: "hand" | "faceUp"; slots?: number[] }
    | undefined;
  for (const card of cards) {
    const from = takeFromHand(state, player, card) ? "hand" : "faceUp";
    const slot = from === "faceUp" && takeFaceUp(state, player, card);
    if (context.events === undefined) continue;
    if (event?.from !== from) {
      event = { type: "played", player, cards: [], from, ...(from === "faceUp" && { slots: [] }) };
      context.events.push(event);
    }
    event.cards.push(card);
    event.slots?.push(slot as number);
  }
  addToPile(state, cards);
  return cards;
}

/** Turns the card in a face-down slot, or with no slot the top card of the stock. */
function flip(
  state: WorkingCopy<PalaceState>,
  player: number,
  slot: number | undefined,
  context: PerformContext<Palace>,
): readonly Card[] {
  const card =
    slot === undefined ? takeFromStock(state, 1, context)[0]! : takeFromSlot(state, player, "faceDown", slot);
  const cards = [card];
  const fits = fitsOn(cards, state, context);
  context.revealed = true;
  markProgress(state);
  context.events?.push({
    type: "flipped",
    player,
    card,
    ...(slot === undefined ? { from: "stock" } : { from: "faceDown", slot }),
    fits,
  });
  addToPile(state, cards);
  if (fits) return cards;
  takePile(state, player, context);
  return NO_CARDS;
}

/** Moves the cards that a move names, and gives those that count as played. */
function moveNamedCards(
  state: WorkingCopy<PalaceState>,
  move: Exclude<PalaceMove, { type: "arrange" }>,
  context: PerformContext<Palace>,
): readonly Card[] {
  switch (move.type) {
    case "play":
      return play(state, move.player, move.cards, context);
    case "flip":
      return flip(state, move.player, move.slot, context);
    case "flipStock":
      return flip(state, move.player, undefined, context);
    case "pickUp":
      if (move.card !== undefined) {
        takeFaceUp(state, move.player, move.card);
        addToPile(state, [move.card]);
      }
      takePile(state, move.player, context);
      return NO_CARDS;
  }
}

/** Burns the pile if the cards just played call for it, and says whether it did. */
function burnIfDue(
  state: WorkingCopy<PalaceState>,
  seat: number,
  cards: readonly Card[],
  context: PerformContext<Palace>,
): boolean {
  if (cards.length === 0) return false;
  const last = cards[cards.length - 1]!;
  const { rules } = context;
  if (effectsOf(last, rules).burn) burnPile(state, seat, "rank", context);
  else if (runBurns(runLength(state.pile, last, rules), rules)) burnPile(state, seat, "four", context);
  else return false;
  return true;
}

function goOutIfDue(state: WorkingCopy<PalaceState>, seat: number, context: PerformContext<Palace>): void {
  if (zoneOf(state, seat) !== null) return;
  state.out = joined(state.out, [seat]);
  markProgress(state);
  context.events?.push({ type: "wentOut", player: seat });
}

/** Hooks may have emptied anyone's hand. */
function refillEmptyHands(
  state: WorkingCopy<PalaceState>,
  mover: number,
  context: PerformContext<Palace>,
): void {
  if (state.stock.length === 0 || state.players.every(({ hand }) => hand.length > 0)) return;
  for (const seat of clockwiseFrom(mover, state.players.length)) {
    if (state.players[seat]!.hand.length === 0 && isIn(state, seat)) refill(state, seat, context);
  }
}

/** The end of a move in a game whose variants act: runs `afterDraw`, and puts out every seat with no cards. */
function settleHands(
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  outcome: MoveOutcome,
  context: PerformContext<Palace>,
): void {
  refillEmptyHands(state, move.player, context);
  runHooks(context.hooks.afterDraw, state, move, outcome, context);
  refillEmptyHands(state, move.player, context);
  if (state.stock.length > 0) return;
  for (const seat of clockwiseFrom(move.player, state.players.length)) {
    if (state.players[seat]!.hand.length > 0 || !isIn(state, seat)) continue;
    if (!state.opened)
      fail("invalid-options", `A variant left seat ${seat} without a hand before the first play`);
    goOutIfDue(state, seat, context);
  }
}

/** Makes a legal move by changing a working copy. */
export function perform(
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  context: PerformContext<Palace>,
): void {
  const seat = move.player;
  const { afterMove, afterDraw } = context.hooks;
  if (move.type === "arrange") {
    arrange(state, seat, move.faceUp, context);
    const outcome = outcomeOf(NO_CARDS);
    runHooks(afterMove, state, move, outcome, context);
    if (afterMove ?? afterDraw) settleHands(state, move, outcome, context);
    if (state.players.every((player) => player.arranged)) beginPlay(state, context, outcome.next);
    return;
  }

  if (seat !== state.turn) {
    state.turn = seat;
    context.events?.push({ type: "turnBegan", player: seat, outOfTurn: true });
  }
  state.opened = true;
  state.movesSinceProgress++;
  const played = moveNamedCards(state, move, context);
  const outcome = outcomeOf(played);
  runHooks(afterMove, state, move, outcome, context);
  outcome.burned ||= burnIfDue(state, seat, outcome.effective, context);
  if (played.length > 0) outcome.drawn = refill(state, seat, context);
  if (afterMove ?? afterDraw) settleHands(state, move, outcome, context);
  else goOutIfDue(state, seat, context);

  if (isDecided(state)) {
    // A variant can put out another seat than the mover's. Scoring tells this from a resignation by the turn.
    if (isIn(state, seat)) state.turn = state.out.at(-1)!;
    endGame(state, "out", context);
  } else if (state.movesSinceProgress >= (context.rules.stalemateAfter ?? Infinity))
    endGame(state, "stalemate", context);
  else if (outcome.burned)
    beginTurn(state, seatFrom(state, isIn(state, seat) ? seat : (outcome.next ?? seat)), context);
  else beginTurn(state, nextTurn(state, seat, outcome, context), context);
}
