// The ways that cards move. The rules and the variants' actions share these functions, so that `known`, the events
// and the stalemate count are kept right in one place.
import type { Card } from "../cards/card";
import { withoutOne } from "../cards/lists";
import type { PerformContext } from "../core/engine";
import { drawCards } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import { dataOf, setData } from "../core/variants/data";
import type { BurnCause, Palace, PalaceState } from "./types";

/** Restarts the count towards a stalemate. */
export function markProgress(state: WorkingCopy<PalaceState>): void {
  state.movesSinceProgress = 0;
}

/** Makes a seat draw up to `count` cards, and returns them. */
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
  player.hand = [...player.hand, ...cards];
  player.known = [...player.known, ...cards];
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

/** Takes a face-up card and returns its slot. Of two equal cards, it takes the one in the lower slot. */
export function takeFaceUp(state: WorkingCopy<PalaceState>, seat: number, card: Card): number {
  const slot = state.players[seat]!.faceUp.indexOf(card);
  takeFromSlot(state, seat, "faceUp", slot);
  return slot;
}

/** Puts cards on the pile. */
export function addToPile(state: WorkingCopy<PalaceState>, cards: readonly Card[]): void {
  state.pile = [...state.pile, ...cards];
}

/** Leaves only the cards at these indexes in the pile, in this order, and tells the variants that follow the pile. */
export function keepInPile(
  state: WorkingCopy<PalaceState>,
  kept: readonly number[],
  { hooks }: PerformContext<Palace>,
): void {
  const { pile } = state;
  state.pile = kept.map((index) => pile[index]!);
  for (const variant of hooks.onPileChange) {
    const before = dataOf(state, variant);
    const after = variant.onPileChange(Object.freeze(kept), before);
    if (after !== before) setData(state, variant, after);
  }
}

/** A seat takes the pile into its hand. */
export function takePile(
  state: WorkingCopy<PalaceState>,
  seat: number,
  context: PerformContext<Palace>,
): void {
  const cards = state.pile;
  keepInPile(state, [], context);
  giveSeen(state, seat, cards);
  context.events?.push({ type: "pickedUp", player: seat, cards });
}

/** The pile leaves the game. */
export function burnPile(
  state: WorkingCopy<PalaceState>,
  seat: number,
  cause: BurnCause,
  context: PerformContext<Palace>,
): void {
  const cards = state.pile;
  keepInPile(state, [], context);
  state.burned = [...state.burned, ...cards];
  markProgress(state);
  context.events?.push({ type: "burned", player: seat, cards, cause });
}

/** A seat draws until its hand is full, or the stock is empty. */
export function refill(
  state: WorkingCopy<PalaceState>,
  seat: number,
  context: PerformContext<Palace>,
): readonly Card[] {
  const { drawTo, handSize } = state.rules;
  return draw(state, seat, (drawTo ?? handSize) - state.players[seat]!.hand.length, context);
}
