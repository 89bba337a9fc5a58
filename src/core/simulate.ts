import { CardshedError } from "../errors";
import type { Engine } from "./engine";
import type { Hooks } from "./hooks";
import { type Judge, lawOf } from "./judge";
import { scoreOf } from "./score";
import { runOf } from "./table";
import { shallowCopy } from "./trust";
import type { GameTypes, Simulation } from "./types";

/** The mutable path through the rules: the same `perform` as the reducer's, unchecked, on a table of its own. */
export function simulate<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  judge: Judge<G>,
  table: G["state"],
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
  const run = runOf<G>(table.rules, {
    fits: fits && noting(fits),
    afterMove: afterMove && noting(afterMove),
  });
  const law = lawOf(hooks, table.rules, !hooks.any);
  return {
    toAct: () => engine.toAct(table),
    moves(seat) {
      const seats = engine.toAct(table);
      const mover = seat === undefined ? seats[0] : seats.find((other) => other === seat);
      return mover === undefined ? [] : judge.movesOf(table, mover, law);
    },
    play(move) {
      try {
        engine.perform(table, move, run);
      } catch (cause) {
        // Legal moves make only hooks throw, and a hook's error passes through.
        if (inHook) throw cause;
        throw new CardshedError("malformed-move", "A simulation plays only legal moves: see checkMove", {
          cause,
        });
      }
    },
    score: () => scoreOf(engine, hooks, table),
    clone: () => simulate(engine, hooks, judge, shallowCopy(engine, table)),
    peek: () => table,
  };
}
