// The ways that cards move. The rules and variants' actions share them, so `known`, the events and the
// stalemate count are kept right in one place.
import type { Card } from "../cards/card";
import { joined, without } from "../cards/lists";
import type { Run } from "../core/engine";
import { drawCards, plain, type Table } from "../core/table";
import type { Palace, PalaceState } from "./types";

type PalaceDraft = Table<PalaceState>;

/** Restarts the count towards a stalemate. */
export function markProgress(table: PalaceDraft): void {
  table.movesSinceProgress = 0;
}

/** A seat draws up to `count` cards. */
export function draw(table: PalaceDraft, seat: number, count: number, run: Run<Palace>): void {
  if (drawCards(table, seat, count, run)) markProgress(table);
}

/** Takes cards out of a hand. */
export function takeFromHand(table: PalaceDraft, seat: number, cards: readonly Card[]): void {
  const player = table.players[seat]!;
  player.hand = without(plain(player.hand), cards);
  player.known = without(plain(player.known), cards);
}

/** Puts cards that everyone has seen into a hand. */
export function giveSeen(table: PalaceDraft, seat: number, cards: readonly Card[]): void {
  const player = table.players[seat]!;
  player.hand = joined(plain(player.hand), cards);
  player.known = joined(plain(player.known), cards);
}

/** Takes the card out of a slot. */
export function takeFromSlot(
  table: PalaceDraft,
  seat: number,
  row: "faceUp" | "faceDown",
  slot: number,
): Card {
  const player = table.players[seat]!;
  const slots = [...plain(player[row])];
  const card = slots[slot]!;
  slots[slot] = null;
  player[row] = slots;
  markProgress(table);
  return card;
}

/** Takes a face-up card, of two equal ones the one in the lower slot, and gives its slot. */
export function takeFaceUp(table: PalaceDraft, seat: number, card: Card): number {
  const slot = plain(table.players[seat]!.faceUp).indexOf(card);
  takeFromSlot(table, seat, "faceUp", slot);
  return slot;
}

/** Puts cards on the pile. */
export function addToPile(table: PalaceDraft, cards: readonly Card[]): void {
  table.pile = joined(plain(table.pile), cards);
}

/** A seat takes the pile into its hand. */
export function takePile(table: PalaceDraft, seat: number, run: Run<Palace>): void {
  const cards = plain(table.pile);
  table.pile = [];
  giveSeen(table, seat, cards);
  run.events?.push({ type: "pickedUp", player: seat, cards });
}

/** The pile leaves the game. */
export function burnPile(
  table: PalaceDraft,
  seat: number,
  cause: "rank" | "four" | "variant",
  run: Run<Palace>,
): void {
  const cards = plain(table.pile);
  table.pile = [];
  table.burned = joined(plain(table.burned), cards);
  markProgress(table);
  run.events?.push({ type: "burned", player: seat, cards, cause });
}

/** The next seat that is still in, in the direction of play. */
export function seatAfter(table: PalaceDraft, seat: number): number {
  const count = table.players.length;
  const out = plain(table.out);
  let next = seat;
  for (let i = 0; i < count; i++) {
    next = (next + table.direction + count) % count;
    if (!out.includes(next)) break;
  }
  return next;
}
