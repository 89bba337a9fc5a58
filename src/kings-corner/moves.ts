import type { Card } from "../cards/card";
import { insertSorted } from "../cards/order";
import type { Law } from "../core/engine";
import { ANY_KIND, fitsOn, isDestination, isKing, kindBit, usualKinds } from "./fit";
import { isCorner, SPOTS, type Spot } from "./spots";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

/** {@link SPOTS} unfrozen, which is quicker to read. */
const ORDER: readonly Spot[] = /* @__PURE__ */ Array.from(SPOTS);

/** The seats that must act. */
export function toAct(state: KingsCornerState): readonly number[] {
  return state.phase === "play" ? [state.turn] : [];
}

/** The legal plays, by card and then by spot, and after them the legal pile moves. */
export function placementsOf(
  state: KingsCornerState,
  player: number,
  law: Law<KingsCorner>,
): KingsCornerMove[] {
  const { N, E, S, W, NE, SE, SW, NW } = state.piles;
  const piles = [N, E, S, W, NE, SE, SW, NW];
  // By spot: the cards worth asking about. A variant may let in any.
  const wanted = [0, 0, 0, 0, 0, 0, 0, 0];
  let wantedAnywhere = 0;
  let lastEmpty: boolean | undefined;
  for (let i = 0; i < piles.length; i++) {
    const to = ORDER[i]!;
    if (law.grouped && piles[i]!.length === 0) {
      if (lastEmpty === isCorner(to)) continue;
      lastEmpty = isCorner(to);
    }
    wanted[i] = law.fits ? ANY_KIND : usualKinds(piles[i]!, to);
    wantedAnywhere |= wanted[i]!;
  }

  const { hand } = state.players[player]!;
  const sorted: Card[] = [];
  for (let i = 0; i < hand.length; i++)
    if (wantedAnywhere & kindBit(hand[i]!)) insertSorted(sorted, hand[i]!);

  const moves: KingsCornerMove[] = [];
  const offer = (card: Card, from: Spot | undefined): void => {
    const kind = kindBit(card);
    for (let i = 0; i < piles.length; i++) {
      if ((wanted[i]! & kind) === 0) continue;
      const to = ORDER[i]!;
      if (from && !isDestination(from, to, piles[i]!)) continue;
      if (law.fits && !fitsOn(card, piles[i]!, to, law)) continue;
      const move: KingsCornerMove = from
        ? { type: "movePile", player, from, to }
        : { type: "play", player, card, to };
      if (law.permits === undefined || law.permits(move)) moves.push(move);
    }
  };
  for (let i = 0; i < sorted.length; i++)
    if (i === 0 || sorted[i] !== sorted[i - 1]) offer(sorted[i]!, undefined);
  for (let i = 0; !isCorner(ORDER[i]!); i++) if (piles[i]!.length > 0) offer(piles[i]![0]!, ORDER[i]);
  return moves;
}

/** Why a player who has these other moves may not end their turn, if they may not. */
export function whyPlayOn(
  state: KingsCornerState,
  moves: readonly KingsCornerMove[],
  { rules }: Law<KingsCorner>,
): string | undefined {
  if (moves.length === 0) return undefined;
  const opensCorner = (move: KingsCornerMove): boolean =>
    move.type === "play" && isKing(move.card) && isCorner(move.to) && state.piles[move.to].length === 0;
  if (rules.kings === "forced" && moves.some(opensCorner)) return "Play your king before you end your turn";
  if (rules.mustPlay) return "You have a move, so you may not end your turn";
  return state.idleTurns >= state.players.length
    ? "Nobody has moved for a whole lap, so you must"
    : undefined;
}

/** The moves of the seat on turn, `endTurn` last. The order must never change. */
export function movesOf(state: KingsCornerState, player: number, law: Law<KingsCorner>): KingsCornerMove[] {
  const moves = placementsOf(state, player, law);
  const end: KingsCornerMove = { type: "endTurn", player };
  if (!whyPlayOn(state, moves, law) && (law.permits === undefined || law.permits(end))) moves.push(end);
  return moves;
}
