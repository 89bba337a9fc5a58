// The ways that cards move. The rules and variants' actions share them, so `known`, the events and the
// stalemate count are kept right in one place.
import type { Card } from "../cards/card";
import { indexIn, joined, withoutOne } from "../cards/lists";
import type { PerformContext } from "../core/engine";
import { drawCards } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import type { Palace, PalaceState } from "./types";

/** Restarts the count towards a stalemate. */
export function markProgress(state: WorkingCopy<PalaceState>): void {
  state.movesSinceProgress = 0;
}

/** A seat draws up to `count` cards, which it gives. */
export function draw(
  state: WorkingCopy<PalaceState>,
  seat: number,
  count: number,
  context: PerformContext<Palace>,
): readonly Card[] {
  const cards = drawCards(state, seat, count, context);
  if (cards.length > 0) markProgress(state);
  return cards;
}

/** Takes a card out of a hand, and says whether it was there. */
export function takeFromHand(state: WorkingCopy<PalaceState>, seat: number, card: Card): boolean {
  const player = state.players[seat]!;
  const hand = withoutOne(player.hand, card);
  if (hand === player.hand) return false;
  player.hand = hand;
  player.known = withoutOne(player.known, card);
  return true;
}

/** Puts cards that everyone has seen into a hand. */
export function giveSeen(state: WorkingCopy<PalaceState>, seat: number, cards: readonly Card[]): void {
  const player = state.players[seat]!;
  player.hand = joined(player.hand, cards);
  player.known = joined(player.known, cards);
}

/** Takes the card out of a slot. */
export function takeFromSlot(
  state: WorkingCopy<PalaceState>,
  seat: number,
  row: "faceUp" | "faceDown",
  slot: number,
): Card {
  const player = state.players[seat]!;
  const slots = [...player[row]];
  const card = slots[slot]!;
  slots[slot] = null;
  player[row] = slots;
  markProgress(state);
  return card;
}

/** Takes a face-up card, of two equal ones the one in the lower slot, and gives its slot. */
export function takeFaceUp(state: WorkingCopy<PalaceState>, seat: number, card: Card): number {
  const slot = indexIn(state.players[seat]!.faceUp, card);
  takeFromSlot(state, seat, "faceUp", slot);
  return slot;
}

/** Puts cards on the pile. */
export function addToPile(state: WorkingCopy<PalaceState>, cards: readonly Card[]): void {
  state.pile = joined(state.pile, cards);
}

/** A seat takes the pile into its hand. */
export function takePile(
  state: WorkingCopy<PalaceState>,
  seat: number,
  context: PerformContext<Palace>,
): void {
  const cards = state.pile;
  state.pile = [];
  giveSeen(state, seat, cards);
  context.events?.push({ type: "pickedUp", player: seat, cards });
}

/** The pile leaves the game. */
export function burnPile(
  state: WorkingCopy<PalaceState>,
  seat: number,
  cause: "rank" | "four" | "variant",
  context: PerformContext<Palace>,
): void {
  const cards = state.pile;
  state.pile = [];
  state.burned = joined(state.burned, cards);
  markProgress(state);
  context.events?.push({ type: "burned", player: seat, cards, cause });
}

/** A seat draws until its hand is full, or the stock is empty. */
export function refill(
  state: WorkingCopy<PalaceState>,
  seat: number,
  context: PerformContext<Palace>,
): readonly Card[] {
  const { drawTo, handSize } = context.rules;
  return draw(state, seat, (drawTo ?? handSize) - state.players[seat]!.hand.length, context);
}
