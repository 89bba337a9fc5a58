import type { Card } from "../cards/card";
import { filled, joined, without } from "../cards/lists";
import { rankIndex } from "../cards/order";
import type { PerformContext } from "../core/engine";
import { beginTurn, endGame, takeFromStock } from "../core/moves/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import { runHooks } from "./actions";
import { effectsOf, fitsOn } from "./fit";
import {
  addToPile,
  burnPile,
  draw,
  giveSeen,
  markProgress,
  seatAfter,
  takeFaceUp,
  takeFromHand,
  takeFromSlot,
  takePile,
} from "./move-cards";
import { beginPlay } from "./opening";
import type { Palace, PalaceMove, PalaceState } from "./types";
import { zoneOf } from "./zones";

const NO_CARDS: readonly Card[] = [];

function arrange(
  state: WorkingCopy<PalaceState>,
  seat: number,
  named: readonly Card[],
  context: PerformContext<Palace>,
): void {
  const player = state.players[seat]!;
  const dealt = filled(player.faceUp);
  const faceUp = [...named];
  takeFromHand(state, seat, without(faceUp, dealt));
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
  if (zoneOf(state, player) === "hand") {
    takeFromHand(state, player, cards);
    context.events?.push({ type: "played", player, cards, from: "hand" });
  } else {
    const slots: number[] = [];
    for (const card of cards) slots.push(takeFaceUp(state, player, card));
    context.events?.push({ type: "played", player, cards, from: "faceUp", slots });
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
  const fits = fitsOn(cards, state.pile, context);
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
function land(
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

/** Burns the pile if the card just played calls for it, and says whether it did. */
function burnIfDue(
  state: WorkingCopy<PalaceState>,
  seat: number,
  card: Card,
  context: PerformContext<Palace>,
): boolean {
  const pile = state.pile;
  let alike = 0;
  while (alike < pile.length && rankIndex(pile[pile.length - 1 - alike]!) === rankIndex(card)) alike++;
  if (effectsOf(card, context.rules).burn) burnPile(state, seat, "rank", context);
  else if (context.rules.fourBurns && alike >= 4) burnPile(state, seat, "four", context);
  else return false;
  return true;
}

function goOut(state: WorkingCopy<PalaceState>, seat: number, context: PerformContext<Palace>): void {
  state.out = joined(state.out, [seat]);
  markProgress(state);
  context.events?.push({ type: "wentOut", player: seat });
}

/** Applies the effects of `cards` on the order of play, and gives the seat whose turn comes next. */
function nextTurn(
  state: WorkingCopy<PalaceState>,
  seat: number,
  cards: readonly Card[],
  burned: boolean,
  chosen: number | undefined,
  context: PerformContext<Palace>,
): number {
  const effects = cards.length > 0 && !burned ? effectsOf(cards[0]!, context.rules) : undefined;
  for (let i = 0; effects?.reverse && i < cards.length; i++) {
    state.direction = state.direction === 1 ? -1 : 1;
    context.events?.push({ type: "reversed", direction: state.direction });
  }
  const out = state.out;
  if ((burned || effects?.again) && !out.includes(seat)) return seat;
  if (chosen !== undefined) return out.includes(chosen) ? seatAfter(state, chosen) : chosen;
  let next = seatAfter(state, seat);
  if (effects?.skip && !effects.again) {
    const others = state.players.length - out.length - (out.includes(seat) ? 0 : 1);
    for (let skips = Math.min(cards.length, others); skips > 0; skips--) {
      context.events?.push({ type: "skipped", player: next });
      next = seatAfter(state, next);
    }
  }
  return next;
}

/** Makes a legal move by changing the table. */
export function perform(
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  context: PerformContext<Palace>,
): void {
  const seat = move.player;
  const { rules } = context;
  if (move.type === "arrange") {
    arrange(state, seat, move.faceUp, context);
    const { next } = runHooks(state, move, NO_CARDS, context);
    if (state.players.every((player) => player.arranged)) beginPlay(state, context, next);
    return;
  }

  state.opened = true;
  state.movesSinceProgress++;
  const played = land(state, move, context);
  const { pile, next } = runHooks(state, move, played, context);
  const effective = pile === "kept" ? played : NO_CARDS;
  const burned =
    pile === "burned" || (effective.length > 0 && burnIfDue(state, seat, effective[0]!, context));
  if (played.length > 0) draw(state, seat, rules.handSize - state.players[seat]!.hand.length, context);

  const isOut = zoneOf(state, seat) === null;
  if (isOut) goOut(state, seat, context);
  if (isOut && (!rules.playOn || state.out.length === state.players.length - 1))
    endGame(state, "out", context);
  else if (state.movesSinceProgress >= (rules.stalemateAfter ?? Infinity))
    endGame(state, "stalemate", context);
  else beginTurn(state, nextTurn(state, seat, effective, burned, next, context), context);
}
