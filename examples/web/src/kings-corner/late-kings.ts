import { type KingsCornerView, kingsCorner, seededRandom } from "cardshed";

/** What a seat would be charged for its kings if it ended its turn now, which it must be allowed to do. */
export function costOfEnding(view: KingsCornerView, player: number): number {
  // The charge depends on no hidden card, so any state that fits the view will do.
  const state = kingsCorner.sampleState(view, seededRandom(0));
  const after = kingsCorner.applyMove(state, { type: "endTurn", player });
  return after.players[player]!.penalty - state.players[player]!.penalty;
}
