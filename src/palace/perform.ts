import type { Card } from "../cards/card";
import { filled, NO_CARDS, without } from "../cards/lists";
import type { PerformContext } from "../core/engine";
import { clockwiseFrom } from "../core/seats";
import { beginTurn, endGame, takeFromStock } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import { runHooks } from "../core/variants/run-hooks";
import { fail } from "../errors";
import { actionsFor } from "./actions";
import { effectsOf, fitsOn, runBurns, runLength, treatedPile } from "./fit";
import {
  addToPile,
  burnPile,
  markProgress,
  refill,
  takeFaceUp,
  takeFromHand,
  takeFromSlot,
  takePile,
} from "./move-cards";
import { beginPlay } from "./opening";
import { outcomeOf, type PalaceOutcome } from "./outcome";
import { nextTurn, reverse } from "./turn-order";
import type { BurnCause, Palace, PalaceMove, PalaceState } from "./types";
import { handAfterArranging, isDecided, isIn, zoneOf } from "./zones";

function arrange(
  state: WorkingCopy<PalaceState>,
  seat: number,
  named: readonly Card[],
  context: PerformContext<Palace>,
): void {
  const player = state.players[seat]!;
  const dealt = filled(player.faceUp);
  const faceUp = [...named];
  player.hand = handAfterArranging(player, faceUp);
  player.known = [...without(player.known, without(faceUp, dealt)), ...without(dealt, faceUp)];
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
  const fits = fitsOn(cards, state, context.hooks);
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

/** Moves the cards that a move names, and returns those that count as played. */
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

/** Burns the pile if the cards that were just played call for it, and returns the cause. */
function burnIfDue(
  state: WorkingCopy<PalaceState>,
  seat: number,
  cards: readonly Card[],
  context: PerformContext<Palace>,
): BurnCause | null {
  if (cards.length === 0) return null;
  const last = cards[cards.length - 1]!;
  const { rules } = state;
  const pile = treatedPile(state, context.hooks);
  const treated = pile === state.pile ? last : (pile[state.pile.lastIndexOf(last)] ?? last);
  const isSet = runBurns(runLength(pile, treated, rules), rules);
  const cause = effectsOf(last, rules).burn ? "rank" : isSet ? "four" : null;
  if (cause) burnPile(state, seat, cause, context);
  return cause;
}

function goOutIfDue(state: WorkingCopy<PalaceState>, seat: number, context: PerformContext<Palace>): void {
  if (zoneOf(state, seat) !== null) return;
  state.out = [...state.out, seat];
  markProgress(state);
  context.events?.push({ type: "wentOut", player: seat });
}

/** Runs one kind of the variants' hooks. */
function runVariants(
  hook: "afterMove" | "afterDraw",
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  before: PalaceOutcome,
  context: PerformContext<Palace>,
): PalaceOutcome {
  if (context.hooks[hook].length === 0) return before;
  const { direction } = state;
  // Hooks see the direction that a `reverse` action will give, but only `nextTurn` makes it last.
  if (before.reverses % 2 === 1) reverse(state);
  const outcome = runHooks(hook, actionsFor, state, move, before, context);
  state.direction = direction;
  return outcome;
}

function refillEmptyHands(
  state: WorkingCopy<PalaceState>,
  mover: number,
  context: PerformContext<Palace>,
): void {
  for (const seat of clockwiseFrom(mover, state.players.length)) {
    if (state.players[seat]!.hand.length === 0 && isIn(state, seat)) refill(state, seat, context);
  }
}

/** Runs the `afterDraw` hooks, and puts out every seat that has no cards left. */
function finishMove(
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  before: PalaceOutcome,
  context: PerformContext<Palace>,
): PalaceOutcome {
  if (context.hooks.afterMove.length === 0 && context.hooks.afterDraw.length === 0) {
    goOutIfDue(state, move.player, context);
    return before;
  }
  // A hook may have emptied anyone's hand, and not only the mover's.
  refillEmptyHands(state, move.player, context);
  const outcome = runVariants("afterDraw", state, move, before, context);
  refillEmptyHands(state, move.player, context);
  for (const seat of clockwiseFrom(move.player, state.players.length)) {
    if (state.players[seat]!.hand.length > 0 || !isIn(state, seat)) continue;
    if (!state.opened)
      fail("invalid-options", `A variant left seat ${seat} without a hand before the first play`);
    goOutIfDue(state, seat, context);
  }
  return outcome;
}

/** Makes a legal move by changing a working copy. */
export function perform(
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  context: PerformContext<Palace>,
): void {
  const seat = move.player;
  if (move.type === "arrange") {
    arrange(state, seat, move.faceUp, context);
    const landed = runVariants("afterMove", state, move, outcomeOf(NO_CARDS, null), context);
    const { next } = finishMove(state, move, landed, context);
    if (state.players.every((player) => player.arranged)) beginPlay(state, context, next);
    return;
  }

  if (seat !== state.turn) {
    state.turn = seat;
    context.events?.push({ type: "turnBegan", player: seat, outOfTurn: true });
  }
  state.opened = true;
  state.movesSinceProgress++;
  const played = moveNamedCards(state, move, context);
  const landed = runVariants(
    "afterMove",
    state,
    move,
    outcomeOf(played, played.length > 0 ? null : seat),
    context,
  );
  const burned = landed.burned ?? burnIfDue(state, seat, landed.played, context);
  const drawn = played.length > 0 ? refill(state, seat, context) : NO_CARDS;
  const outcome = finishMove(state, move, { ...landed, burned, drawn }, context);

  if (isDecided(state)) {
    // Scoring does not read the turn, but `endedByResignation` must be able to when this state is loaded.
    if (isIn(state, seat)) state.turn = state.out.at(-1)!;
    endGame(state, "out", context);
  } else if (state.movesSinceProgress >= (state.rules.stalemateAfter ?? Infinity))
    endGame(state, "stalemate", context);
  else beginTurn(state, nextTurn(state, seat, outcome, context), context);
}
