import { CardshedError } from "../../errors";
import type { GameTypes, Simulation } from "../api/types";
import type { Parts } from "../parts";
import { scoreOf } from "../score";
import { isFromHook } from "../variants/check-answers";

/** A simulation that changes `state`, a working copy of its own, with the same `perform` as `applyMove` uses. */
export function simulate<G extends GameTypes>(parts: Parts<G>, state: G["state"]): Simulation<G> {
  const { engine, hooks, legality, reducer } = parts;
  const isPlain = hooks.variants.length === 0;
  const offersPlays = hooks.variants.some((variant) => variant.plays);
  return {
    toAct: () => engine.toAct(state),
    moves(seat) {
      const must = engine.toAct(state);
      const mover =
        seat === undefined ? must[0] : [...must, ...legality.mayAct(state)].find((other) => other === seat);
      return mover === undefined ? [] : legality.movesOf(state, mover, isPlain);
    },
    play(move) {
      try {
        const ordered = offersPlays ? legality.underHooks(state, move.player).inLandingOrder(move) : move;
        engine.perform(state, ordered, reducer.contextFor(state, move));
      } catch (cause) {
        // A legal move throws only through a hook, and a hook's error passes through.
        if (cause instanceof CardshedError || isFromHook(cause)) throw cause;
        throw new CardshedError("malformed-move", "A simulation plays only legal moves: see checkMove", {
          cause,
        });
      }
    },
    score: () => scoreOf(engine, hooks, state),
    clone: () => simulate(parts, engine.copy(state)),
    peek: () => state,
  };
}
