import type { Card } from "../cards/card";
import { filled } from "../cards/lists";
import { sortCards } from "../cards/order";
import type { LegalityContext } from "../core/engine";
import { listMove } from "../core/state/steps";
import { dataOf } from "../core/variants/data";
import { extraSets } from "./extra-plays";
import { ANY_RANK, fitsOn, rankBit, ranksOn, toBeatIn } from "./fit";
import { forcedOpening } from "./opening";
import { findSet, setsOf, setsOfOneRank } from "./sets";
import type { Palace, PalaceMove, PalaceSituation, PalaceState } from "./types";
import { handAndFaceUp, playableIn, zoneOf } from "./zones";

type Zone = PalaceSituation["zone"];

/** The seats that must act. */
export function toAct(state: PalaceState): readonly number[] {
  if (state.phase === "play") return [state.turn];
  return state.phase === "over"
    ? []
    : [...state.players.keys()].filter((seat) => !state.players[seat]!.arranged);
}

/** The cards of a row that are worth trying on the pile, sorted. */
function cardsToTry(
  state: PalaceState,
  player: number,
  zone: Zone,
  { hooks }: LegalityContext<Palace>,
): Card[] {
  const forced = forcedOpening(state, player);
  // A variant's `fits` hook may accept any set, so then every rank has to be tried.
  const fitting = hooks.fits.length > 0 ? ANY_RANK : ranksOn(toBeatIn(state, hooks), state.rules);
  const ranks = forced ? fitting & rankBit(forced) : fitting;
  return sortCards(playableIn(state.players[player]!, zone), (key) => (ranks & (1 << (key >> 2))) !== 0);
}

/** The plays of one rank from one row, for the current player: by rank, then by size, then by suit. */
function usualPlays(
  state: PalaceState,
  player: number,
  zone: Zone,
  context: LegalityContext<Palace>,
): PalaceMove[] {
  const moves: PalaceMove[] = [];
  for (const cards of setsOfOneRank(cardsToTry(state, player, zone, context), context)) {
    if (context.hooks.fits.length > 0 && !fitsOn(cards, state, context.hooks)) continue;
    listMove(moves, { type: "play", player, cards }, context);
  }
  return moves;
}

/** The legal `play` moves of a seat that is still in, whether or not it is its turn. */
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

/** Whether the current player may take a pile that has cards, given their legal `plays`. */
export function mayPickUp(
  { rules }: PalaceState,
  zone: Zone,
  plays: readonly PalaceMove[],
  { hooks, seat }: LegalityContext<Palace>,
): boolean {
  const usual = rules.pickUpAnyTime || (zone !== "faceDown" && plays.length === 0);
  if (seat === undefined || (usual && seat.ignoresVetoes)) return usual;
  const { view } = seat;
  return hooks.mayPickUp.reduce((may, variant) => variant.mayPickUp(view, may, dataOf(view, variant)), usual);
}

/** Whether a `pickUp` has to name a face-up card. */
export function takesFaceUp({ rules }: PalaceState, zone: Zone): boolean {
  return rules.takeFaceUp && zone === "faceUp";
}

/** The moves of a seat: plays, flips, `flipStock`, then `pickUp`. The order must never change. */
export function movesOf(state: PalaceState, player: number, context: LegalityContext<Palace>): PalaceMove[] {
  const own = state.players[player]!;
  if (state.phase === "arrange") {
    const moves: PalaceMove[] = [];
    for (const faceUp of setsOf(sortCards(handAndFaceUp(own)), state.rules.tableSize, context)) {
      listMove(moves, { type: "arrange", player, faceUp }, context);
    }
    return moves;
  }

  const zone = zoneOf(state, player);
  const moves = playsOf(state, player, zone, context);
  if (player !== state.turn) return moves;
  const picksUp = state.pile.length > 0 && mayPickUp(state, zone, moves, context);
  if (zone === "faceDown") {
    for (let slot = 0; slot < own.faceDown.length; slot++) {
      if (own.faceDown[slot] !== null) listMove(moves, { type: "flip", player, slot }, context);
    }
  }
  if (state.rules.chanceCard && state.stock.length > 0 && !forcedOpening(state, player)) {
    listMove(moves, { type: "flipStock", player }, context);
  }
  if (picksUp && takesFaceUp(state, zone)) {
    for (const [card] of setsOf(sortCards(filled(own.faceUp)), 1, context)) {
      listMove(moves, { type: "pickUp", player, card: card! }, context);
    }
  } else if (picksUp) {
    listMove(moves, { type: "pickUp", player }, context);
  }
  return moves;
}
