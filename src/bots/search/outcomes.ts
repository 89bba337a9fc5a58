// What follows from some moves whatever the hidden cards are, so that a hint can say so.
import { type Game, type GameTypes, type SeatView, type Step, seededRandom } from "../../index";

/** Whether some moves, made one after another, are legal and always end in a step that passes a test. */
export type LeadsTo<G extends GameTypes> = (
  moves: readonly G["move"][],
  test: (step: Step<G>) => boolean,
) => boolean;

/** On how many samples a claim is checked where a variant's hooks may have acted on a hidden card. */
const SAMPLES = 100;

/**
 * The {@link LeadsTo} of a view. Without variants one sample settles a claim, so the caller must ask nothing that
 * depends on a card which the rules themselves turn over.
 */
export function outcomesOf<G extends GameTypes>(game: Game<G>, view: SeatView<G>): LeadsTo<G> {
  return (moves, test) => {
    const random = seededRandom("outcomes");
    for (let tried = 0; tried < SAMPLES; tried++) {
      let step: Step<G> = { state: game.sampleState(view, random), events: [], reversible: true };
      let usedHiddenCards = false;
      for (const move of moves) {
        if (!game.checkMove(step.state, move).ok) return false;
        step = game.step(step.state, move);
        usedHiddenCards ||= !step.reversible;
      }
      if (!test(step)) return false;
      if (view.variants.length === 0 || !usedHiddenCards) break;
    }
    return true;
  };
}
