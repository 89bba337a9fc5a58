import type { Card } from "../cards/card";
import { filled, joined, without } from "../cards/lists";
import { rankIndex } from "../cards/order";
import type { Run } from "../core/engine";
import { beginTurn, endGame, type Table, takeFromStock } from "../core/table";
import { runHooks } from "./actions";
import { effectsOf, fitsOn } from "./fit";
import { beginPlay } from "./opening";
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
} from "./primitives";
import type { Palace, PalaceMove, PalaceState } from "./types";
import { zoneOf } from "./zones";

const NO_CARDS: readonly Card[] = [];

function arrange(table: Table<PalaceState>, seat: number, named: readonly Card[], run: Run<Palace>): void {
  const player = table.players[seat]!;
  const dealt = filled(player.faceUp);
  const faceUp = [...named];
  takeFromHand(table, seat, without(faceUp, dealt));
  giveSeen(table, seat, without(dealt, faceUp));
  player.faceUp = faceUp;
  player.arranged = true;
  run.events?.push({ type: "arranged", player: seat, faceUp });
}

function play(
  table: Table<PalaceState>,
  player: number,
  cards: readonly Card[],
  run: Run<Palace>,
): readonly Card[] {
  if (zoneOf(table, player) === "hand") {
    takeFromHand(table, player, cards);
    run.events?.push({ type: "played", player, cards, from: "hand" });
  } else {
    const slots: number[] = [];
    for (const card of cards) slots.push(takeFaceUp(table, player, card));
    run.events?.push({ type: "played", player, cards, from: "faceUp", slots });
  }
  addToPile(table, cards);
  return cards;
}

/** Turns the card in a face-down slot, or with no slot the top card of the stock. */
function flip(
  table: Table<PalaceState>,
  player: number,
  slot: number | undefined,
  run: Run<Palace>,
): readonly Card[] {
  const card =
    slot === undefined ? takeFromStock(table, 1, run)[0]! : takeFromSlot(table, player, "faceDown", slot);
  const cards = [card];
  const fits = fitsOn(cards, table.pile, run);
  run.revealed = true;
  markProgress(table);
  run.events?.push({
    type: "flipped",
    player,
    card,
    ...(slot === undefined ? { from: "stock" } : { from: "faceDown", slot }),
    fits,
  });
  addToPile(table, cards);
  if (fits) return cards;
  takePile(table, player, run);
  return NO_CARDS;
}

/** Moves the cards that a move names, and gives those that count as played. */
function land(
  table: Table<PalaceState>,
  move: Exclude<PalaceMove, { type: "arrange" }>,
  run: Run<Palace>,
): readonly Card[] {
  switch (move.type) {
    case "play":
      return play(table, move.player, move.cards, run);
    case "flip":
      return flip(table, move.player, move.slot, run);
    case "flipStock":
      return flip(table, move.player, undefined, run);
    case "pickUp":
      if (move.card !== undefined) {
        takeFaceUp(table, move.player, move.card);
        addToPile(table, [move.card]);
      }
      takePile(table, move.player, run);
      return NO_CARDS;
  }
}

/** Burns the pile if the card just played calls for it, and says whether it did. */
function burnIfDue(table: Table<PalaceState>, seat: number, card: Card, run: Run<Palace>): boolean {
  const pile = table.pile;
  let alike = 0;
  while (alike < pile.length && rankIndex(pile[pile.length - 1 - alike]!) === rankIndex(card)) alike++;
  if (effectsOf(card, run.rules).burn) burnPile(table, seat, "rank", run);
  else if (run.rules.fourBurns && alike >= 4) burnPile(table, seat, "four", run);
  else return false;
  return true;
}

function goOut(table: Table<PalaceState>, seat: number, run: Run<Palace>): void {
  table.out = joined(table.out, [seat]);
  markProgress(table);
  run.events?.push({ type: "wentOut", player: seat });
}

/** Applies the effects of `cards` on the order of play, and gives the seat whose turn comes next. */
function nextTurn(
  table: Table<PalaceState>,
  seat: number,
  cards: readonly Card[],
  burned: boolean,
  chosen: number | undefined,
  run: Run<Palace>,
): number {
  const effects = cards.length > 0 && !burned ? effectsOf(cards[0]!, run.rules) : undefined;
  for (let i = 0; effects?.reverse && i < cards.length; i++) {
    table.direction = table.direction === 1 ? -1 : 1;
    run.events?.push({ type: "reversed", direction: table.direction });
  }
  const out = table.out;
  if ((burned || effects?.again) && !out.includes(seat)) return seat;
  if (chosen !== undefined) return out.includes(chosen) ? seatAfter(table, chosen) : chosen;
  let next = seatAfter(table, seat);
  if (effects?.skip && !effects.again) {
    const others = table.players.length - out.length - (out.includes(seat) ? 0 : 1);
    for (let skips = Math.min(cards.length, others); skips > 0; skips--) {
      run.events?.push({ type: "skipped", player: next });
      next = seatAfter(table, next);
    }
  }
  return next;
}

/** Makes a legal move by changing the table. */
export function perform(table: Table<PalaceState>, move: PalaceMove, run: Run<Palace>): void {
  const seat = move.player;
  const { rules } = run;
  if (move.type === "arrange") {
    arrange(table, seat, move.faceUp, run);
    const { next } = runHooks(table, move, NO_CARDS, run);
    if (table.players.every((player) => player.arranged)) beginPlay(table, run, next);
    return;
  }

  table.opened = true;
  table.movesSinceProgress++;
  const played = land(table, move, run);
  const { pile, next } = runHooks(table, move, played, run);
  const effective = pile === "kept" ? played : NO_CARDS;
  const burned = pile === "burned" || (effective.length > 0 && burnIfDue(table, seat, effective[0]!, run));
  if (played.length > 0) draw(table, seat, rules.handSize - table.players[seat]!.hand.length, run);

  const isOut = zoneOf(table, seat) === null;
  if (isOut) goOut(table, seat, run);
  if (isOut && (!rules.playOn || table.out.length === table.players.length - 1)) endGame(table, "out", run);
  else if (table.movesSinceProgress >= (rules.stalemateAfter ?? Infinity)) endGame(table, "stalemate", run);
  else beginTurn(table, nextTurn(table, seat, effective, burned, next, run), run);
}
