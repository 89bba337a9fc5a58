import type { Card } from "../cards/card";
import { insertSorted } from "../cards/order";
import type { Law } from "../core/engine";
import { ANY_KIND, fitsOn, isDestination, isKing, type KindSet, kindBit, usualKinds } from "./fit";
import { isCorner, SIDES, SPOTS, type Spot } from "./spots";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

/** {@link SPOTS} unfrozen, which is quicker to read. */
const ORDER: readonly Spot[] = /* @__PURE__ */ Array.from(SPOTS);

/** The seats that must act. */
export function toAct(state: KingsCornerState): readonly number[] {
  return state.phase === "play" ? [state.turn] : [];
}

/** The piles in the order of {@link SPOTS}, and what to try on each. */
interface Targets {
  readonly piles: readonly (readonly Card[])[];
  /** By spot: the cards worth asking about. A variant may let in any. */
  readonly wanted: readonly KindSet[];
  readonly wantedAnywhere: KindSet;
}

function targetsOf(
  { piles: { N, E, S, W, NE, SE, SW, NW } }: KingsCornerState,
  law: Law<KingsCorner>,
): Targets {
  const piles = [N, E, S, W, NE, SE, SW, NW];
  const wanted = [0, 0, 0, 0, 0, 0, 0, 0];
  let wantedAnywhere = 0;
  let lastEmpty = 0;
  for (let i = 0; i < piles.length; i++) {
    const pile = piles[i]!;
    const kinds = law.fits === undefined ? usualKinds(pile, ORDER[i]!) : ANY_KIND;
    if (law.grouped && pile.length === 0) {
      // Empty sides are all alike, and so are empty corners.
      if (kinds === lastEmpty) continue;
      lastEmpty = kinds;
    }
    wanted[i] = kinds;
    wantedAnywhere |= kinds;
  }
  return { piles, wanted, wantedAnywhere };
}

/** Adds the moves that put a card of the hand, or the pile at `from` whose base it is, somewhere. */
function offer(
  moves: KingsCornerMove[],
  player: number,
  card: Card,
  from: Spot | undefined,
  { piles, wanted, wantedAnywhere }: Targets,
  law: Law<KingsCorner>,
): void {
  const kind = kindBit(card);
  if ((wantedAnywhere & kind) === 0) return;
  for (let i = 0; i < wanted.length; i++) {
    if ((wanted[i]! & kind) === 0) continue;
    const to = ORDER[i]!;
    if (from !== undefined && !isDestination(from, to, piles[i]!)) continue;
    if (law.fits !== undefined && !fitsOn(card, piles[i]!, to, law)) continue;
    const move: KingsCornerMove = from
      ? { type: "movePile", player, from, to }
      : { type: "play", player, card, to };
    if (law.permits === undefined || law.permits(move)) moves.push(move);
  }
}

/** The legal plays, by card and then by spot, and after them the legal pile moves. */
export function placementsOf(
  state: KingsCornerState,
  player: number,
  law: Law<KingsCorner>,
): KingsCornerMove[] {
  const targets = targetsOf(state, law);
  const { hand } = state.players[player]!;
  const sorted: Card[] = [];
  for (let i = 0; i < hand.length; i++)
    if (targets.wantedAnywhere & kindBit(hand[i]!)) insertSorted(sorted, hand[i]!);

  const moves: KingsCornerMove[] = [];
  for (let i = 0; i < sorted.length; i++) {
    if (i === 0 || sorted[i] !== sorted[i - 1]) offer(moves, player, sorted[i]!, undefined, targets, law);
  }
  for (let i = 0; i < SIDES.length; i++) {
    const pile = targets.piles[i]!;
    if (pile.length > 0) offer(moves, player, pile[0]!, ORDER[i], targets, law);
  }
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
