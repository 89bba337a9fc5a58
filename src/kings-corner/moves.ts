import type { Card } from "../cards/card";
import { cardAt, sortKey } from "../cards/order";
import { isCorner, SIDES, SPOTS, type Spot } from "../cards/spots";
import type { LegalityContext } from "../core/engine";
import { countSeated } from "../core/seats";
import type { KingsCornerReason } from "../reason";
import { ANY_KIND, fitsOn, isDestination, isKing, type KindSet, kindAt, usualKinds } from "./fit";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

/** {@link SPOTS} unfrozen, which is quicker to read. */
const ORDER: readonly Spot[] = /* @__PURE__ */ Array.from(SPOTS);

/** The seats that must act. */
export function toAct(state: KingsCornerState): readonly number[] {
  return state.phase === "play" ? [state.turn] : [];
}

/** Where cards are worth trying. Sets of spots have a bit for each, in the order of {@link SPOTS}. */
interface Targets {
  readonly state: KingsCornerState;
  readonly piles: readonly (readonly Card[])[];
  /** The spots to try every card on: empty sides, or all if a variant may let any card in. */
  readonly open: number;
  /** By spot: what each of the others takes. */
  readonly wanted: readonly KindSet[];
  readonly wantedAnywhere: KindSet;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function targetsOf(state: KingsCornerState, context: LegalityContext<KingsCorner>): Targets {
  const { N, E, S, W, NE, SE, SW, NW } = state.piles;
  const piles = [N, E, S, W, NE, SE, SW, NW];
  const wanted = [0, 0, 0, 0, 0, 0, 0, 0];
  let open = 0;
  let wantedAnywhere = 0;
  let lastEmpty = 0;
  for (let i = 0; i < piles.length; i++) {
    const pile = piles[i]!;
    const kinds = context.fits === undefined ? usualKinds(pile, ORDER[i]!) : ANY_KIND;
    if (context.grouped && pile.length === 0) {
      // Empty sides are all alike, and so are empty corners.
      if (kinds === lastEmpty) continue;
      lastEmpty = kinds;
    }
    if (kinds === ANY_KIND) {
      open |= 1 << i;
    } else {
      wanted[i] = kinds;
      wantedAnywhere |= kinds;
    }
  }
  return { state, piles, open, wanted, wantedAnywhere };
}

/** The spots to try the card with this sort key on. */
function spotsFor(key: number, { open, wanted, wantedAnywhere }: Targets): number {
  const kind = kindAt(key);
  let spots = open;
  if (((wantedAnywhere >> kind) & 1) === 0) return spots;
  for (let i = 0; i < wanted.length; i++) spots |= ((wanted[i]! >> kind) & 1) << i;
  return spots;
}

/** Adds the moves that put a card of the hand, or the pile at `from` whose base it is, somewhere. */
function offer(
  moves: KingsCornerMove[],
  player: number,
  key: number,
  from: Spot | undefined,
  targets: Targets,
  context: LegalityContext<KingsCorner>,
): void {
  for (let spots = spotsFor(key, targets); spots !== 0; spots &= spots - 1) {
    const card = cardAt(key);
    const to = ORDER[lowestBit(spots)]!;
    const pile = targets.piles[lowestBit(spots)]!;
    if (from !== undefined && !isDestination(from, to, pile)) continue;
    if (context.fits !== undefined && !fitsOn(card, targets.state, to, context)) continue;
    const move: KingsCornerMove =
      from === undefined ? { type: "play", player, card, to } : { type: "movePile", player, from, to };
    if (context.permits === undefined || context.permits(move)) moves.push(move);
  }
}

/** The legal plays, by card and then by spot, and after them the legal pile moves. */
export function placementsOf(
  state: KingsCornerState,
  player: number,
  context: LegalityContext<KingsCorner>,
): KingsCornerMove[] {
  const targets = targetsOf(state, context);
  const useful = targets.open === 0 ? targets.wantedAnywhere : ANY_KIND;
  const { hand } = state.players[player]!;
  // A bit for each sort key, in two words: that sorts the cards and drops second copies, without a branch.
  const held = [0, 0];
  for (let i = 0; i < hand.length; i++) {
    const key = sortKey(hand[i]!);
    held[key >> 5]! |= ((useful >> kindAt(key)) & 1) << key;
  }

  const moves: KingsCornerMove[] = [];
  for (let word = 0; word < held.length; word++) {
    for (let keys = held[word]!; keys !== 0; keys &= keys - 1) {
      offer(moves, player, 32 * word + lowestBit(keys), undefined, targets, context);
    }
  }
  for (let i = 0; i < SIDES.length; i++) {
    const pile = targets.piles[i]!;
    if (pile.length > 0) offer(moves, player, sortKey(pile[0]!), ORDER[i], targets, context);
  }
  return moves;
}

function opensCorner({ piles }: KingsCornerState, moves: readonly KingsCornerMove[]): boolean {
  return moves.some(
    (move) => move.type === "play" && isKing(move.card) && isCorner(move.to) && piles[move.to].length === 0,
  );
}

/** Why a player who has these other moves may not end their turn, if they may not. */
export function whyPlayOn(
  state: KingsCornerState,
  moves: readonly KingsCornerMove[],
  { rules }: LegalityContext<KingsCorner>,
): KingsCornerReason | undefined {
  if (moves.length === 0) return undefined;
  if (rules.kings === "forced" && opensCorner(state, moves)) return { kind: "must-play-king" };
  if (rules.mustPlay) return { kind: "must-move" };
  return state.idleTurns >= countSeated(state) ? { kind: "idle-lap" } : undefined;
}

/** The moves of the seat on turn, `endTurn` last. The order must never change. */
export function movesOf(
  state: KingsCornerState,
  player: number,
  context: LegalityContext<KingsCorner>,
): KingsCornerMove[] {
  const moves = placementsOf(state, player, context);
  const end: KingsCornerMove = { type: "endTurn", player };
  if (!whyPlayOn(state, moves, context) && (context.permits === undefined || context.permits(end)))
    moves.push(end);
  return moves;
}
