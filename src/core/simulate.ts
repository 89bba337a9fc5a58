import { CardshedError } from "../errors";
import type { Engine } from "./engine";
import type { Hooks } from "./hooks";
import { type Judge, lawOf } from "./judge";
import { readMove } from "./move-shape";
import { runOf } from "./reducer";
import { scoreOf } from "./score";
import { shallowCopy } from "./trust";
import type { GameTypes, Simulation } from "./types";

/** The mutable path through the rules: the same `perform` as the reducer's, unchecked, on a table of its own. */
export function simulate<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  judge: Judge<G>,
  table: G["state"],
): Simulation<G> {
  const run = runOf(hooks, table.rules);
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
        if (hooks.any && readMove(engine, move, table.players.length).ok) throw cause;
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
