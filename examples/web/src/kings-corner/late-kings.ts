import { type Game, type KingsCorner, type KingsCornerView, seededRandom } from "cardshed";

/** What a seat would be charged for its kings if it ended its turn now, which it must be allowed to do. */
export function costOfEnding(game: Game<KingsCorner>, view: KingsCornerView, player: number): number {
  if (view.rules.kings !== "penalty") return 0;
  // The charge depends on no hidden card, so any state that fits the view will do.
  const state = game.sampleState(view, seededRandom(0));
  const after = game.applyMove(state, { type: "endTurn", player });
  return after.players[player]!.penalty - state.players[player]!.penalty;
}
