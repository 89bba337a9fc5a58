import type { Card } from "../cards/card";
import { cardAt, insertSorted, sortKey } from "../cards/order";
import { isCorner, SIDES, SPOTS, type Spot } from "../cards/spots";
import type { LegalityContext } from "../core/engine";
import { countSeated } from "../core/seats";
import { listMove } from "../core/state/steps";
import type { KingsCornerReason } from "../errors/reason";
import {
  ANY_KIND,
  firstAlike,
  inSpotOrder,
  isDestination,
  isKing,
  type KindSet,
  kindAt,
  kindOf,
  usualKinds,
} from "./fit";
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
  context: LegalityContext<KingsCorner>,
): KingsCornerMove[] {
  const {
    rules,
    hooks: { fits },
  } = context;
  const piles = inSpotOrder(state.piles);
  if (fits) for (const pile of piles) Object.freeze(pile);
  // By spot, the kinds of card that the rules let go there. A variant may let in any card, so then each is asked about.
  const wanted = new Array<KindSet>(piles.length);
  let wantedAnywhere = fits ? ANY_KIND : 0;
  for (let spot = 0; spot < piles.length; spot++) {
    const isRepeat = context.grouped && firstAlike(piles, spot) !== spot;
    wanted[spot] = isRepeat ? 0 : usualKinds(piles[spot]!, ORDER[spot]!);
    wantedAnywhere |= wanted[spot]!;
  }
  const moves: KingsCornerMove[] = [];

  /** Adds the moves of a card of the hand, or of the pile at `from` whose base it is. */
  const offer = (card: Card, from?: Spot): void => {
    const kind = kindOf(card);
    if ((wantedAnywhere & kind) === 0) return;
    for (let spot = 0; spot < piles.length; spot++) {
      const usual = (wanted[spot]! & kind) !== 0;
      if (!usual && !fits) continue;
      const to = ORDER[spot]!;
      const pile = piles[spot]!;
      if (from !== undefined && !isDestination(from, to, pile)) continue;
      if (fits && !fits({ card, pile, to, rules }, usual, state.variantData)) continue;
      const move: KingsCornerMove =
        from === undefined ? { type: "play", player, card, to } : { type: "movePile", player, from, to };
      listMove(moves, move, context);
    }
  };

  const hand = [...state.players[player]!.hand];
  const keys = new Array<number>(hand.length);
  let count = 0;
  for (let i = 0; i < hand.length; i++) {
    const key = sortKey(hand[i]!);
    if ((wantedAnywhere >> kindAt(key)) & 1) insertSorted(keys, count++, key);
  }
  // With two decks, the second copy of a card has the same moves.
  for (let i = 0; i < count; i++) if (i === 0 || keys[i] !== keys[i - 1]) offer(cardAt(keys[i]!));
  for (let side = 0; side < SIDES.length; side++) {
    const pile = piles[side]!;
    if (pile.length > 0) offer(pile[0]!, ORDER[side]);
  }
  return moves;
}

function opensCorner({ piles }: KingsCornerState, moves: readonly KingsCornerMove[]): boolean {
  return moves.some(
    (move) => move.type === "play" && isKing(move.card) && isCorner(move.to) && piles[move.to].length === 0,
  );
}

/** Why a player may not end their turn, if they may not. Their other moves are listed only if they matter. */
export function whyPlayOn(
  state: KingsCornerState,
  listOthers: () => readonly KingsCornerMove[],
  { rules }: LegalityContext<KingsCorner>,
): KingsCornerReason | undefined {
  if (rules.kings === "forced" && opensCorner(state, listOthers())) return { kind: "must-play-king" };
  const mustMove = rules.mustPlay || state.idleTurns >= countSeated(state);
  if (!mustMove || listOthers().length === 0) return undefined;
  return { kind: rules.mustPlay ? "must-move" : "idle-lap" };
}

/** The moves of the seat on turn, `endTurn` last. The order must never change. */
export function movesOf(
  state: KingsCornerState,
  player: number,
  context: LegalityContext<KingsCorner>,
): KingsCornerMove[] {
  const moves = placementsOf(state, player, context);
  if (!whyPlayOn(state, () => moves, context)) listMove(moves, { type: "endTurn", player }, context);
  return moves;
}
