// The plays beyond the usual sets of one rank from one row: `joinFaceUp`, `jumpIn` and the variants' `plays`
// hooks all add sets of cards here, and such a set is the only move that can be made out of turn.
import { filled, times } from "../cards/lists";
import { sortCards } from "../cards/order";
import type { ExtraPlays, LegalityContext } from "../core/engine";
import { fitsOn, rankBit, runBurns, runLength } from "./fit";
import { isOpeningForced } from "./opening";
import { findSet, type Sets, setsOfOneRank } from "./sets";
import type { Palace, PalaceState } from "./types";
import { handAndFaceUp, isIn, playableIn, zoneOf } from "./zones";

const NONE: readonly never[] = [];

/** Under `joinFaceUp`: the whole hand with face-up cards of its rank, whether or not they fit. */
export function joinedSets(state: PalaceState, seat: number, context: LegalityContext<Palace>): Sets {
  const { hand, faceUp } = state.players[seat]!;
  if (!context.rules.joinFaceUp || state.stock.length > 0 || hand.length === 0) return NONE;
  const rank = hand[0]![0]!;
  if (hand.some((card) => card[0] !== rank)) return NONE;
  return setsOfOneRank(sortCards(filled(faceUp), rankBit(hand[0]!)), context).map((set) => [
    ...sortCards(hand),
    ...set,
  ]);
}

/** Under `jumpIn`: the sets that continue a run on the pile far enough to burn it. */
function jumps(state: PalaceState, seat: number, context: LegalityContext<Palace>): Sets {
  const { rules } = context;
  if (!rules.jumpIn) return NONE;
  const held = playableIn(state.players[seat]!, zoneOf(state, seat));
  const continuing = sortCards(held.filter((card) => runLength(state.pile, card, rules) > 0));
  if (continuing.length === 0) return NONE;
  const sets = [...setsOfOneRank(continuing, context), ...joinedSets(state, seat, context)];
  return sets.filter((set) => runBurns(runLength(state.pile, set[0]!, rules) + set.length, rules));
}

/** The further sets that a seat which is still in may play now, before `allow`. A set may come twice. */
export function extraSets(state: PalaceState, seat: number, context: LegalityContext<Palace>): Sets {
  const { rules, plays = NONE } = context;
  if (!rules.jumpIn && !rules.joinFaceUp && plays.length === 0) return NONE;
  const byOption =
    seat === state.turn
      ? joinedSets(state, seat, context).filter((set) => fitsOn(set, state, context))
      : jumps(state, seat, context);
  return isOpeningForced(state) ? byOption : [...byOption, ...plays];
}

/** What the core needs to know of these plays. */
export const extraPlays: ExtraPlays<Palace> = {
  mayAct(state, hooked) {
    if (state.phase !== "play" || !(hooked.length > 0 || state.rules.jumpIn)) return NONE;
    return times(state.players.length, (seat) => seat).filter(
      (seat) => seat !== state.turn && isIn(state, seat) && (state.rules.jumpIn || hooked.includes(seat)),
    );
  },
  cardsOf: (state, seat) => (state.phase === "play" ? handAndFaceUp(state.players[seat]!) : undefined),
  inHookOrder(move, plays) {
    const cards = move.type === "play" && findSet(plays, move.cards);
    return cards ? { ...move, cards: [...cards] } : undefined;
  },
};
