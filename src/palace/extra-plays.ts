// The plays beyond the usual sets of one rank from one row. `joinFaceUp`, `jumpIn` and the variants' `plays` hooks
// all add their sets of cards here. Such a set is the only move that can be made out of turn.
import { filled } from "../cards/lists";
import { sortCards } from "../cards/order";
import { takeFrom } from "../cards/pack";
import type { Variant } from "../core/api/variant";
import type { ExtraPlays, LegalityContext, Sets } from "../core/engine";
import { isIndex } from "../core/seats";
import { badAnswer } from "../core/variants/check-answers";
import { dataOf } from "../core/variants/data";
import { fitsOn, runBurns, runLength, treatedPile } from "./fit";
import { isOpeningForced } from "./opening";
import { findSet, setsOfOneRank } from "./sets";
import type { Palace, PalacePlayer, PalaceState, PalaceView } from "./types";
import { handAndFaceUp, isIn, playableIn, zoneOf } from "./zones";

/** The sets that `joinFaceUp` allows, whether or not they fit: the whole hand with face-up cards of its rank. */
export function joinedSets(state: PalaceState, seat: number, context: LegalityContext<Palace>): Sets {
  const { hand, faceUp } = state.players[seat]!;
  if (!state.rules.joinFaceUp || state.stock.length > 0 || hand.length === 0) return [];
  const rank = hand[0]![0]!;
  if (hand.some((card) => card[0] !== rank)) return [];
  const joining = sortCards(filled(faceUp).filter((card) => card[0] === rank));
  return setsOfOneRank(joining, context).map((set) => [...sortCards(hand), ...set]);
}

/** The sets that `jumpIn` allows: those that add enough cards to the rank on top of the pile to burn it. */
function jumps(state: PalaceState, seat: number, context: LegalityContext<Palace>): Sets {
  const { rules } = state;
  if (!rules.jumpIn) return [];
  const pile = treatedPile(state, context.hooks);
  const held = playableIn(state.players[seat]!, zoneOf(state, seat));
  const continuing = sortCards(held.filter((card) => runLength(pile, card, rules) > 0));
  if (continuing.length === 0) return [];
  const sets = [...setsOfOneRank(continuing, context), ...joinedSets(state, seat, context)];
  return sets.filter((set) => runBurns(runLength(pile, set[0]!, rules) + set.length, rules));
}

/** The further sets that a seat which is still in may play now, before any veto. A set may be listed twice. */
export function extraSets(state: PalaceState, seat: number, context: LegalityContext<Palace>): Sets {
  const plays = context.seat?.plays ?? [];
  if (!state.rules.jumpIn && !state.rules.joinFaceUp && plays.length === 0) return [];
  const byOption =
    seat === state.turn
      ? joinedSets(state, seat, context).filter((set) => fitsOn(set, state, context.hooks))
      : jumps(state, seat, context);
  return isOpeningForced(state) ? byOption : [...byOption, ...plays];
}

/** Whether a variant's `plays` hook might offer a seat something out of turn. */
function mayServe(variant: Variant<Palace>, state: PalaceState | PalaceView, seat: number): boolean {
  const seats = variant.outOfTurn?.(dataOf(state, variant)) ?? [seat];
  if (seats.every((listed) => isIndex(listed, state.players.length))) return seats.includes(seat);
  return badAnswer(variant.name, "outOfTurn", "a list of seats", seats);
}

/** What the core needs to know about these plays. */
export const extraPlays: ExtraPlays<Palace> = {
  mayAct(state, { plays }) {
    const { phase, rules, players, turn } = state;
    if (phase !== "play" || (plays.length === 0 && !rules.jumpIn)) return [];
    return [...players.keys()].filter(
      (seat) =>
        seat !== turn &&
        isIn(state, seat) &&
        (rules.jumpIn || plays.some((variant) => mayServe(variant, state, seat))),
    );
  },
  offered({ view, combined }, { plays }) {
    const { phase, viewer, turn, players } = view;
    if (phase !== "play") return [];
    return plays.flatMap((variant) => {
      if (viewer !== turn && !mayServe(variant, view, viewer)) return [];
      const sets = variant.plays(view, dataOf(view, variant), combined);
      const held = handAndFaceUp(players[viewer] as PalacePlayer);
      if (sets.every((set) => takeFrom(held, set).extra === undefined)) return sets;
      return badAnswer(
        variant.name,
        "plays",
        "lists of cards from the viewer's hand and face-up cards",
        sets,
      );
    });
  },
  inOfferedOrder(move, plays) {
    const cards = move.type === "play" && findSet(plays, move.cards);
    return cards ? { ...move, cards: [...cards] } : undefined;
  },
};
