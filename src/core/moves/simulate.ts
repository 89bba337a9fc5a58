import { CardshedError } from "../../errors";
import type { GameTypes, Simulation } from "../api/types";
import type { Engine } from "../engine";
import { scoreOf } from "../score";
import { shallowCopy } from "../state/working-copy";
import type { Hooks } from "../variants/compose";
import { type Legality, legalityContext } from "./legality";
import { performContext } from "./steps";

/** The mutable path through the rules: the same `perform` as the reducer's, unchecked, on a table of its own. */
export function simulate<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  legality: Legality<G>,
  state: G["state"],
): Simulation<G> {
  let inHook = false;
  const noting =
    <Args extends unknown[], Result>(hook: (...args: Args) => Result) =>
    (...args: Args): Result => {
      inHook = true;
      const result = hook(...args);
      inHook = false;
      return result;
    };
  const { fits, afterMove } = hooks;
  const context = performContext<G>(state.rules, {
    fits: fits && noting(fits),
    afterMove: afterMove && noting(afterMove),
  });
  const listing = legalityContext(hooks, state.rules, !hooks.any);
  return {
    toAct: () => engine.toAct(state),
    moves(seat) {
      const seats = engine.toAct(state);
      const mover = seat === undefined ? seats[0] : seats.find((other) => other === seat);
      return mover === undefined ? [] : legality.movesOf(state, mover, listing);
    },
    play(move) {
      try {
        engine.perform(state, move, context);
      } catch (cause) {
        // Legal moves make only hooks throw, and a hook's error passes through.
        if (inHook) throw cause;
        throw new CardshedError("malformed-move", "A simulation plays only legal moves: see checkMove", {
          cause,
        });
      }
    },
    score: () => scoreOf(engine, hooks, state),
    clone: () => simulate(engine, hooks, legality, shallowCopy(engine, state)),
    peek: () => state,
  };
}
