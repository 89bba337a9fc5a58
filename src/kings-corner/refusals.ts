import type { Card } from "../cards/card";
import type { Refusal } from "../core/api/types";
import type { LegalityContext } from "../core/engine";
import { refuse } from "../core/moves/read-move";
import { fitsOn, isDestination, whyNoFit } from "./fit";
import { placementsOf, whyPlayOn } from "./moves";
import { isCorner } from "./spots";
import type { KingsCorner, KingsCornerMove, KingsCornerState } from "./types";

/** Why a well-formed move of the seat on turn is not legal, if it is not. */
export function refusalOf(
  state: KingsCornerState,
  move: KingsCornerMove,
  context: LegalityContext<KingsCorner>,
): Refusal | undefined {
  if (move.type === "endTurn") {
    const reason = whyPlayOn(state, placementsOf(state, move.player, context), context);
    return reason === undefined ? undefined : refuse("must-play", reason);
  }
  const { to } = move;
  const pile = state.piles[to];
  const misfit = (card: Card): Refusal | undefined =>
    fitsOn(card, pile, to, context) ? undefined : refuse("does-not-fit", whyNoFit(card, pile, to));
  if (move.type === "play") {
    const held = state.players[move.player]!.hand.includes(move.card);
    return held ? misfit(move.card) : refuse("not-available", `${move.card} is not in your hand`);
  }
  const { from } = move;
  const [base] = state.piles[from];
  if (isCorner(from)) return refuse("not-available", `${from} is a corner, and nothing leaves a corner`);
  if (base === undefined) return refuse("not-available", `There is no pile at ${from}`);
  if (isDestination(from, to, pile)) return misfit(base);
  return refuse("does-not-fit", `A pile cannot move ${from === to ? "onto itself" : "to an empty side"}`);
}
