import { freeze } from "immer";
import { CardshedError, fail, show } from "../errors";
import type { Engine, Run } from "./engine";
import type { Hooks } from "./hooks";
import { copyJson, reading } from "./json";
import type { Judge } from "./judge";
import { publish } from "./publish";
import { runOf } from "./table";
import { shallowCopy, twinOf } from "./trust";
import type { GameTypes, Step } from "./types";

/** The immutable path through the rules. Every function takes a checked state and an unchecked move. */
interface Reducer<G extends GameTypes> {
  readonly apply: (state: G["state"], move: unknown) => G["state"];
  readonly step: (state: G["state"], move: unknown) => Step<G>;
  readonly replay: (start: G["state"], moves: unknown) => G["state"][];
}

/** The {@link Reducer} of a game. */
export function createReducer<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  judge: Judge<G>,
): Reducer<G> {
  const advance = (state: G["state"], input: unknown, run: Run<G>, context = ""): G["state"] => {
    const check = judge.check(state, input);
    if (!check.ok) throw new CardshedError(check.code, context + check.message);
    const before = twinOf(engine, state);
    const after = shallowCopy(engine, before);
    engine.perform(after, check.move, run);
    return publish(state, before, after);
  };
  return {
    apply: (state, move) => advance(state, move, runOf(state.rules, hooks)),
    step(state, move) {
      const events: G["event"][] = [];
      const run = runOf(state.rules, hooks, events);
      const next = advance(state, move, run);
      // Events share lists with the working copy, which must stay unfrozen.
      const copied = copyJson(events, "invalid-state", "events") as readonly G["event"][];
      return freeze({ state: next, events: copied, reversible: !run.revealed }, true);
    },
    replay(start, moves) {
      const count = reading("invalid-options", "moves", () =>
        Array.isArray(moves)
          ? moves.length
          : fail("invalid-options", `moves must be a list, not ${show(moves)}`),
      );
      const states = [start];
      for (let i = 0; i < count; i++) {
        const context = `Move ${i + 1} of ${count} (moves[${i}]) failed: `;
        states.push(advance(states[i]!, (moves as unknown[])[i], runOf(start.rules, hooks), context));
      }
      return states;
    },
  };
}
