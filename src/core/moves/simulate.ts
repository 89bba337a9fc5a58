import { CardshedError } from "../../errors";
import type { GameTypes, Simulation } from "../api/types";
import type { Engine } from "../engine";
import { scoreOf } from "../score";
import { performContext } from "../state/steps";
import { isFromHook } from "../variants/call-hook";
import type { Hooks } from "../variants/compose";
import type { Legality } from "./legality";

/** A simulation that changes `state`, a working copy of its own, with the same `perform` as `applyMove`. */
export function simulate<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  legality: Legality<G>,
  state: G["state"],
): Simulation<G> {
  const context = performContext<G>(state.rules, hooks);
  return {
    toAct: () => engine.toAct(state),
    moves(seat) {
      const must = engine.toAct(state);
      const mover =
        seat === undefined ? must[0] : [...must, ...legality.mayAct(state)].find((other) => other === seat);
      return mover === undefined ? [] : legality.movesOf(state, mover, !hooks.any);
    },
    play(move) {
      try {
        if (hooks.choices) context.asker = legality.askerOf(state, move);
        engine.perform(state, hooks.plays ? legality.underHooks!.inLandingOrder(state, move) : move, context);
      } catch (cause) {
        // A legal move throws only through a hook, and a hook's error passes through.
        if (cause instanceof CardshedError || isFromHook(cause)) throw cause;
        throw new CardshedError("malformed-move", "A simulation plays only legal moves: see checkMove", {
          cause,
        });
      }
    },
    score: () => scoreOf(engine, hooks, state),
    clone: () => simulate(engine, hooks, legality, engine.copy(state)),
    peek: () => state,
  };
}
