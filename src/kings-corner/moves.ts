import type { Card } from "../cards/card";
import { sortCards } from "../cards/order";
import { isCorner, SIDES, SPOTS, type Spot } from "../cards/spots";
import type { LegalityContext } from "../core/engine";
import { countSeated } from "../core/seats";
import { listMove } from "../core/state/steps";
import type { KingsCornerReason } from "../errors/reason";
import {
  ANY_KIND,
  firstAlike,
  fitsOn,
  inSpotOrder,
  isDestination,
  isKing,
  type KindSet,
  kindAt,
  kindOf,
  usualKinds,
} from "./fit";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

/** An unfrozen copy of {@link SPOTS}, because Node 20 reads frozen lists slowly. */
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
  const { hooks, grouped } = context;
  const asksHooks = hooks.fits.length > 0;
  const piles = inSpotOrder(state.piles);
  // The kinds of card that are worth trying at each spot. A variant's `fits` hook may accept any card.
  const worthTrying = piles.map((pile, spot): KindSet => {
    if (grouped && firstAlike(piles, spot) !== spot) return 0;
    return asksHooks ? ANY_KIND : usualKinds(pile, ORDER[spot]!);
  });
  const anywhere = worthTrying.reduce((all, kinds) => all | kinds, 0);
  const moves: KingsCornerMove[] = [];

  /** Adds the moves of a card from the hand, or of the pile at `from`, whose base is that card. */
  const addMoves = (card: Card, from?: Spot): void => {
    const kind = kindOf(card);
    if ((anywhere & kind) === 0) return;
    for (let spot = 0; spot < piles.length; spot++) {
      if ((worthTrying[spot]! & kind) === 0) continue;
      const to = ORDER[spot]!;
      if (from !== undefined && !isDestination(from, to, piles[spot]!)) continue;
      if (asksHooks && !fitsOn(card, state, to, hooks)) continue;
      listMove(
        moves,
        from ? { type: "movePile", player, from, to } : { type: "play", player, card, to },
        context,
      );
    }
  };

  const cards = sortCards(state.players[player]!.hand, (key) => (anywhere & (1 << kindAt(key))) !== 0);
  // With two decks, the second copy of a card has the same moves.
  for (let i = 0; i < cards.length; i++) if (i === 0 || cards[i] !== cards[i - 1]) addMoves(cards[i]!);
  for (let side = 0; side < SIDES.length; side++) {
    if (piles[side]!.length > 0) addMoves(piles[side]![0]!, ORDER[side]);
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
): KingsCornerReason | undefined {
  const { rules } = state;
  if (rules.kings === "forced" && opensCorner(state, listOthers())) return { kind: "must-play-king" };
  const mustMove = rules.mustPlay || state.idleTurns >= countSeated(state);
  if (!mustMove || listOthers().length === 0) return undefined;
  return { kind: rules.mustPlay ? "must-move" : "idle-lap" };
}

/** The moves of the current player, with `endTurn` last. The order must never change. */
export function movesOf(
  state: KingsCornerState,
  player: number,
  context: LegalityContext<KingsCorner>,
): KingsCornerMove[] {
  const moves = placementsOf(state, player, context);
  if (!whyPlayOn(state, () => moves)) listMove(moves, { type: "endTurn", player }, context);
  return moves;
}
