import type { Card } from "../cards/card";
import { filled } from "../cards/lists";
import { countSeated, hasResigned } from "../core/seats";
import type { PalacePlayer, PalaceSituation, PalaceState } from "./types";

function countFilled(slots: readonly (Card | null)[]): number {
  let count = 0;
  for (const card of [...slots]) if (card !== null) count++;
  return count;
}

/** Whether a seat has neither gone out nor resigned. */
export function isIn(state: PalaceState, seat: number): boolean {
  return (state.out.length === 0 || !state.out.includes(seat)) && !hasResigned(state, seat);
}

/** How many seats are still in. */
export function countIn(state: PalaceState): number {
  return countSeated(state) - state.out.length;
}

/** Whether so few seats are still in that the game is over. */
export function isDecided(state: PalaceState): boolean {
  return countIn(state) <= 1 || (state.out.length > 0 && !state.rules.playOn);
}

/** The cards that a seat plays from, or `null` if it has none left and none to draw. */
export function zoneOf(state: PalaceState, seat: number): PalaceSituation["zone"] {
  const player = state.players[seat]!;
  if (player.hand.length > 0 || (state.stock.length > 0 && isIn(state, seat))) return "hand";
  if (countFilled(player.faceUp) > 0) return "faceUp";
  return countFilled(player.faceDown) > 0 ? "faceDown" : null;
}

/** The cards that a player can name in a `play` from a zone. */
export function playableIn(player: PalacePlayer, zone: PalaceSituation["zone"]): readonly Card[] {
  return zone === "hand" ? player.hand : filled(player.faceUp);
}

/** The cards of a player that they can see: the hand, then the face-up cards. */
export function handAndFaceUp(player: PalacePlayer): readonly Card[] {
  return [...player.hand, ...filled(player.faceUp)];
}

/** How many cards a player still has. */
export function cardCount(player: PalacePlayer): number {
  return player.hand.length + countFilled(player.faceUp) + countFilled(player.faceDown);
}

/** By seat: the cards left. A seat left alone by resignations has none to count. */
export function points(state: PalaceState): number[] {
  // A game that ends with a seat going out leaves the turn on a seat that is out.
  const isAlone =
    state.resigned && state.ending === "out" && countIn(state) === 1 && !state.out.includes(state.turn);
  return state.players.map((player) => (isAlone ? 0 : cardCount(player)));
}
