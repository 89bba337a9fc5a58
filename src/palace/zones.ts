import type { Card } from "../cards/card";
import { filled, without } from "../cards/lists";
import { countSeated, isAbsent } from "../core/seats";
import type { PalacePlayer, PalaceSituation, PalaceState } from "./types";

/** Whether a seat was dealt in, and has neither gone out nor resigned. */
export function isIn(state: PalaceState, seat: number): boolean {
  return !state.out.includes(seat) && !isAbsent(state, seat);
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
  if (filled(player.faceUp).length > 0) return "faceUp";
  return filled(player.faceDown).length > 0 ? "faceDown" : null;
}

/** The cards that a player can name in a `play` from a zone. */
export function playableIn(player: PalacePlayer, zone: PalaceSituation["zone"]): readonly Card[] {
  return zone === "hand" ? player.hand : filled(player.faceUp);
}

/** The cards of a player that they can see: the hand, then the face-up cards. */
export function handAndFaceUp(player: PalacePlayer): readonly Card[] {
  return [...player.hand, ...filled(player.faceUp)];
}

/** A player's hand once they have laid these cards face up. Cards that leave the table join the end of it. */
export function handAfterArranging(
  player: Pick<PalacePlayer, "hand" | "faceUp">,
  faceUp: readonly Card[],
): Card[] {
  const dealt = filled(player.faceUp);
  return [...without(player.hand, without(faceUp, dealt)), ...without(dealt, faceUp)];
}

/** How many cards a player still has. */
export function cardCount(player: PalacePlayer): number {
  return player.hand.length + filled(player.faceUp).length + filled(player.faceDown).length;
}

/** The points by seat, which are the cards that each seat has left. Those who outlast all others have none to count. */
export function points(state: PalaceState): number[] {
  return state.players.map((player) => (state.ending === "resigned" ? 0 : cardCount(player)));
}
