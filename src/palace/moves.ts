import type { Card } from "../cards/card";
import { filled } from "../cards/lists";
import { cardAt, insertSorted, sortCards, sortKey } from "../cards/order";
import type { LegalityContext } from "../core/engine";
import { extraSets, findSet, setsOf } from "./extra-plays";
import { ANY_RANK, fitsOn, rankBit, usualRanks } from "./fit";
import { forcedOpening } from "./opening";
import type { Palace, PalaceMove, PalaceSituation, PalaceState } from "./types";
import { handAndFaceUp, playableIn, zoneOf } from "./zones";

type Zone = PalaceSituation["zone"];

/** The seats that must act. */
export function toAct(state: PalaceState): readonly number[] {
  if (state.phase === "play") return [state.turn];
  const seats: number[] = [];
  if (state.phase === "over") return seats;
  for (let seat = 0; seat < state.players.length; seat++)
    if (!state.players[seat]!.arranged) seats.push(seat);
  return seats;
}

function offer(moves: PalaceMove[], move: PalaceMove, context: LegalityContext<Palace>): void {
  if (context.permits === undefined || context.permits(move)) moves.push(move);
}

function offerPlay(
  moves: PalaceMove[],
  player: number,
  cards: Card[],
  state: PalaceState,
  context: LegalityContext<Palace>,
): void {
  if (context.fits === undefined || fitsOn(cards, state, context))
    offer(moves, { type: "play", player, cards }, context);
}

function cardsAt(keys: readonly number[], from: number, count: number): Card[] {
  if (count === 1) return [cardAt(keys[from]!)];
  const cards = new Array<Card>(count);
  for (let i = 0; i < count; i++) cards[i] = cardAt(keys[from + i]!);
  return cards;
}

/** The plays of one rank from one row, for the seat on turn: by rank, then by size, then by suit. */
function usualPlays(
  state: PalaceState,
  player: number,
  zone: Zone,
  context: LegalityContext<Palace>,
): PalaceMove[] {
  const { pile } = state;
  const forced = forcedOpening(state, player);
  // A variant may let in any set, so then each has to be asked about.
  const ranks =
    (context.fits ? ANY_RANK : usualRanks(pile, context.rules)) & (forced ? rankBit(forced) : ANY_RANK);
  const held = playableIn(state.players[player]!, zone);
  const keys = new Array<number>(held.length);
  let count = 0;
  for (let i = 0; i < held.length; i++) {
    const key = sortKey(held[i]!);
    if ((ranks >> (key >> 2)) & 1) insertSorted(keys, count++, key);
  }

  const moves: PalaceMove[] = [];
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && keys[to]! >> 2 === keys[from]! >> 2) to++;
    for (let size = 1; size <= to - from; size++) {
      // Where only one set of this size counts, there is no need to search for it.
      if (context.grouped || size === to - from) {
        offerPlay(moves, player, cardsAt(keys, from, size), state, context);
      } else {
        for (const cards of setsOf(cardsAt(keys, from, to - from), size, context))
          offerPlay(moves, player, cards, state, context);
      }
    }
  }
  return moves;
}

/** The legal `play` moves of a seat that is still in, on turn or not. */
export function playsOf(
  state: PalaceState,
  player: number,
  zone: Zone,
  context: LegalityContext<Palace>,
): PalaceMove[] {
  const moves = player === state.turn ? usualPlays(state, player, zone, context) : [];
  for (const cards of extraSets(state, player, context)) {
    const listed = moves.map((move) => (move.type === "play" ? move.cards : []));
    if (!findSet(listed, cards)) offer(moves, { type: "play", player, cards: [...cards] }, context);
  }
  return moves;
}

/** Whether a player may take a pile that has cards. */
export function mayPickUp(
  zone: Zone,
  plays: readonly PalaceMove[],
  context: LegalityContext<Palace>,
): boolean {
  return context.rules.pickUpAnyTime || (zone !== "faceDown" && plays.length === 0);
}

/** Whether a `pickUp` has to name a face-up card. */
export function takesFaceUp(zone: Zone, context: LegalityContext<Palace>): boolean {
  return context.rules.takeFaceUp && zone === "faceUp";
}

/** The moves of a seat: plays, flips, `flipStock`, then `pickUp`. The order must never change. */
export function movesOf(state: PalaceState, player: number, context: LegalityContext<Palace>): PalaceMove[] {
  const own = state.players[player]!;
  if (state.phase === "arrange") {
    const moves: PalaceMove[] = [];
    for (const faceUp of setsOf(sortCards(handAndFaceUp(own)), context.rules.tableSize, context)) {
      offer(moves, { type: "arrange", player, faceUp }, context);
    }
    return moves;
  }

  const zone = zoneOf(state, player);
  const moves = playsOf(state, player, zone, context);
  if (player !== state.turn) return moves;
  const picksUp = state.pile.length > 0 && mayPickUp(zone, moves, context);
  if (zone === "faceDown") {
    for (let slot = 0; slot < own.faceDown.length; slot++) {
      if (own.faceDown[slot] !== null) offer(moves, { type: "flip", player, slot }, context);
    }
  }
  if (context.rules.chanceCard && state.stock.length > 0 && !forcedOpening(state, player)) {
    offer(moves, { type: "flipStock", player }, context);
  }
  if (picksUp && takesFaceUp(zone, context)) {
    for (const [card] of setsOf(sortCards(filled(own.faceUp)), 1, context)) {
      offer(moves, { type: "pickUp", player, card: card! }, context);
    }
  } else if (picksUp) {
    offer(moves, { type: "pickUp", player }, context);
  }
  return moves;
}
