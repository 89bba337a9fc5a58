import type { Card } from "../cards/card";
import { filled } from "../cards/lists";
import { sortCards } from "../cards/order";
import type { LegalityContext } from "../core/engine";
import { listMove } from "../core/state/steps";
import { extraSets } from "./extra-plays";
import { ANY_RANK, countedPile, fitsOn, rankBit, usualRanks } from "./fit";
import { forcedOpening } from "./opening";
import { findSet, setsOf, setsOfOneRank } from "./sets";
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

/** The cards of a row that are worth trying on the pile, sorted. */
function cardsToTry(
  state: PalaceState,
  player: number,
  zone: Zone,
  context: LegalityContext<Palace>,
): Card[] {
  const forced = forcedOpening(state, player);
  // A variant may let in any set, so then each has to be asked about.
  const fitting = context.hooks.fits ? ANY_RANK : usualRanks(countedPile(state, context), context.rules);
  const ranks = forced ? fitting & rankBit(forced) : fitting;
  return sortCards(playableIn(state.players[player]!, zone), ranks);
}

/** The plays of one rank from one row, for the seat on turn: by rank, then by size, then by suit. */
function usualPlays(
  state: PalaceState,
  player: number,
  zone: Zone,
  context: LegalityContext<Palace>,
): PalaceMove[] {
  const moves: PalaceMove[] = [];
  for (const cards of setsOfOneRank(cardsToTry(state, player, zone, context), context)) {
    if (context.hooks.fits && !fitsOn(cards, state, context)) continue;
    listMove(moves, { type: "play", player, cards }, context);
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
    if (!findSet(listed, cards)) listMove(moves, { type: "play", player, cards: [...cards] }, context);
  }
  return moves;
}

/** Whether a player may take a pile that has cards. */
export function mayPickUp(
  zone: Zone,
  plays: readonly PalaceMove[],
  context: LegalityContext<Palace>,
): boolean {
  const usual = context.rules.pickUpAnyTime || (zone !== "faceDown" && plays.length === 0);
  return context.mayPickUp ? context.mayPickUp(usual) : usual;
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
      listMove(moves, { type: "arrange", player, faceUp }, context);
    }
    return moves;
  }

  const zone = zoneOf(state, player);
  const moves = playsOf(state, player, zone, context);
  if (player !== state.turn) return moves;
  const picksUp = state.pile.length > 0 && mayPickUp(zone, moves, context);
  if (zone === "faceDown") {
    for (let slot = 0; slot < own.faceDown.length; slot++) {
      if (own.faceDown[slot] !== null) listMove(moves, { type: "flip", player, slot }, context);
    }
  }
  if (context.rules.chanceCard && state.stock.length > 0 && !forcedOpening(state, player)) {
    listMove(moves, { type: "flipStock", player }, context);
  }
  if (picksUp && takesFaceUp(zone, context)) {
    for (const [card] of setsOf(sortCards(filled(own.faceUp)), 1, context)) {
      listMove(moves, { type: "pickUp", player, card: card! }, context);
    }
  } else if (picksUp) {
    listMove(moves, { type: "pickUp", player }, context);
  }
  return moves;
}
