import { type Card, colorOf } from "../cards/card";
import { ALL_RANKS, rankIndex } from "../cards/order";
import { packOf } from "../cards/pack";
import { isCorner, type Spot } from "../cards/spots";
import type { LegalityContext } from "../core/engine";
import { type BareRefusal, refuse } from "../core/text/refusal";
import { variantAgainst } from "../core/variants/combined";
import type { KingsCornerReason } from "../errors/reason";
import { fitsOn, isDestination, placementOf, usuallyFits } from "./fit";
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
  { hooks }: LegalityContext<KingsCorner>,
): KingsCornerReason {
  const pile = state.piles[to];
  const variant = variantAgainst(placementOf(card, state, to), state, hooks)?.name;
  const advice = usualAdvice(card, pile.at(-1), to);
  // The usual sentence must still be true under the variants. One that names a card which fits is true as long as
  // that card fits. One that says "only a king" or "nothing" is true only if no other card fits either.
  const makesAdviceFalse = (other: Card): boolean =>
    usuallyFits(other, pile, to)
      ? !fitsOn(other, state, to, hooks)
      : advice.kind !== "other-card-wanted" && fitsOn(other, state, to, hooks);
  const isUsual =
    variant === undefined && (hooks.fits.length === 0 || !packOf({ decks: 1 }).some(makesAdviceFalse));
  return isUsual ? advice : { kind: "spot-refuses", card, to, ...(variant && { variant }) };
}

/** Why a well-formed move of the current player is not legal, if it is not. */
export function checkMove(
  state: KingsCornerState,
  move: KingsCornerMove,
  context: LegalityContext<KingsCorner>,
): BareRefusal | undefined {
  if (move.type === "endTurn") {
    const reason = whyPlayOn(state, () => placementsOf(state, move.player, context));
    return reason && refuse("must-play", reason);
  }
  const { to } = move;
  const pile = state.piles[to];
  const misfit = (card: Card): BareRefusal | undefined =>
    fitsOn(card, state, to, context.hooks)
      ? undefined
      : refuse("does-not-fit", whyNoFit(card, state, to, context));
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
