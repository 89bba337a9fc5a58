// The ways that cards move. The rules and variants' actions share them, so `known`, the events and the
// stalemate count are kept right in one place.
import type { Card } from "../cards/card";
import { indexIn, joined, without } from "../cards/lists";
import type { Run } from "../core/engine";
import { drawCards, type Table } from "../core/table";
import type { Palace, PalaceState } from "./types";

/** Restarts the count towards a stalemate. */
export function markProgress(table: Table<PalaceState>): void {
  table.movesSinceProgress = 0;
}

/** A seat draws up to `count` cards. */
export function draw(table: Table<PalaceState>, seat: number, count: number, run: Run<Palace>): void {
  if (drawCards(table, seat, count, run)) markProgress(table);
}

/** Takes cards out of a hand. */
export function takeFromHand(table: Table<PalaceState>, seat: number, cards: readonly Card[]): void {
  const player = table.players[seat]!;
  player.hand = without(player.hand, cards);
  player.known = without(player.known, cards);
}

/** Puts cards that everyone has seen into a hand. */
export function giveSeen(table: Table<PalaceState>, seat: number, cards: readonly Card[]): void {
  const player = table.players[seat]!;
  player.hand = joined(player.hand, cards);
  player.known = joined(player.known, cards);
}

/** Takes the card out of a slot. */
export function takeFromSlot(
  table: Table<PalaceState>,
  seat: number,
  row: "faceUp" | "faceDown",
  slot: number,
): Card {
  const player = table.players[seat]!;
  const slots = [...player[row]];
  const card = slots[slot]!;
  slots[slot] = null;
  player[row] = slots;
  markProgress(table);
  return card;
}

/** Takes a face-up card, of two equal ones the one in the lower slot, and gives its slot. */
export function takeFaceUp(table: Table<PalaceState>, seat: number, card: Card): number {
  const slot = indexIn(table.players[seat]!.faceUp, card);
  takeFromSlot(table, seat, "faceUp", slot);
  return slot;
}

/** Puts cards on the pile. */
export function addToPile(table: Table<PalaceState>, cards: readonly Card[]): void {
  table.pile = joined(table.pile, cards);
}

/** A seat takes the pile into its hand. */
export function takePile(table: Table<PalaceState>, seat: number, run: Run<Palace>): void {
  const cards = table.pile;
  table.pile = [];
  giveSeen(table, seat, cards);
  run.events?.push({ type: "pickedUp", player: seat, cards });
}

/** The pile leaves the game. */
export function burnPile(
  table: Table<PalaceState>,
  seat: number,
  cause: "rank" | "four" | "variant",
  run: Run<Palace>,
): void {
  const cards = table.pile;
  table.pile = [];
  table.burned = joined(table.burned, cards);
  markProgress(table);
  run.events?.push({ type: "burned", player: seat, cards, cause });
}

/** The next seat that is still in, in the direction of play. */
export function seatAfter(table: Table<PalaceState>, seat: number): number {
  const count = table.players.length;
  const out = table.out;
  let next = seat;
  for (let i = 0; i < count; i++) {
    next = (next + table.direction + count) % count;
    if (!out.includes(next)) break;
  }
  return next;
}
