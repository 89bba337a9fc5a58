import { type Card, colorOf } from "../cards/card";
import { ALL_RANKS, rankIndex } from "../cards/order";
import { packOf } from "../cards/pack";
import { isCorner, type Spot } from "../cards/spots";
import type { LegalityContext } from "../core/engine";
import { refuse, type UnwordedRefusal } from "../core/text/refusal";
import type { KingsCornerReason } from "../errors/reason";
import { fitsOn, isDestination, usuallyFits } from "./fit";
import { placementsOf, whyPlayOn } from "./moves";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

function usualAdvice(card: Card, top: Card | undefined, to: Spot): KingsCornerReason {
  if (top === undefined) return { kind: "corner-needs-king", card, to };
  if (top[0] === "A") return { kind: "nothing-on-ace", card, top };
  const rank = ALL_RANKS[rankIndex(top) - 1] ?? "A";
  return { kind: "other-card-wanted", card, top, rank, color: colorOf(top) === "red" ? "black" : "red" };
}

function whyNoFit(
  card: Card,
  state: KingsCornerState,
  to: Spot,
  context: LegalityContext<KingsCorner>,
): KingsCornerReason {
  const pile = state.piles[to];
  const advice = usualAdvice(card, pile.at(-1), to);
  let variant: string | undefined;
  // Advice that names what fits holds while that still fits. Advice that nothing else does needs more.
  const spoilsAdvice = (other: Card): boolean => {
    const usual = usuallyFits(other, pile, to);
    const fits = fitsOn(other, state, to, context, (name) => {
      if (usual) variant = name;
    });
    return usual ? !fits : fits && advice.kind !== "other-card-wanted";
  };
  const tried = context.hooks.fits ? [card, ...packOf({ ...state.rules, decks: 1 })] : [];
  return tried.some(spoilsAdvice) ? { kind: "spot-refuses", card, to, ...(variant && { variant }) } : advice;
}

/** Why a well-formed move of the seat on turn is not legal, if it is not. */
export function checkMove(
  state: KingsCornerState,
  move: KingsCornerMove,
  context: LegalityContext<KingsCorner>,
): UnwordedRefusal | undefined {
  if (move.type === "endTurn") {
    const reason = whyPlayOn(state, () => placementsOf(state, move.player, context), context);
    return reason && refuse("must-play", reason);
  }
  const { to } = move;
  const pile = state.piles[to];
  const misfit = (card: Card): UnwordedRefusal | undefined =>
    fitsOn(card, state, to, context) ? undefined : refuse("does-not-fit", whyNoFit(card, state, to, context));
  if (move.type === "play") {
    const { card } = move;
    return state.players[move.player]!.hand.includes(card)
      ? misfit(card)
      : refuse("not-available", { kind: "not-in-hand", card });
  }
  const { from } = move;
  const [base] = state.piles[from];
  if (isCorner(from)) return refuse("not-available", { kind: "corner-stays", spot: from });
  if (base === undefined) return refuse("not-available", { kind: "spot-empty", spot: from });
  if (isDestination(from, to, pile)) return misfit(base);
  return refuse("does-not-fit", { kind: from === to ? "onto-itself" : "to-empty-side" });
}
