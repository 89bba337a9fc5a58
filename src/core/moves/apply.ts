import { freeze } from "immer";
import { CardshedError, fail, show } from "../../errors";
import type { GameTypes, Step } from "../api/types";
import type { Engine, PerformContext } from "../engine";
import { commit } from "../state/commit";
import { sealCommitted } from "../state/sealed";
import { shallowCopy, unfrozenCopyOf } from "../state/working-copy";
import { copyJson, reading } from "../validation/json";
import type { Hooks } from "../variants/compose";
import type { Legality } from "./legality";
import { performContext } from "./steps";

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
  legality: Legality<G>,
): Reducer<G> {
  const advance = (
    state: G["state"],
    input: unknown,
    context: PerformContext<G>,
    prefix = "",
  ): G["state"] => {
    const check = legality.check(state, input);
    if (!check.ok) throw new CardshedError(check.code, prefix + check.message);
    const before = unfrozenCopyOf(engine, state);
    const after = shallowCopy(engine, before);
    engine.perform(after, check.move, context);
    const next = commit(state, before, after);
    return next === state ? state : sealCommitted(next, after);
  };
  return {
    apply: (state, move) => advance(state, move, performContext(state.rules, hooks)),
    step(state, move) {
      const events: G["event"][] = [];
      const context = performContext(state.rules, hooks, events);
      const next = advance(state, move, context);
      // Events share lists with the working copy, which must stay unfrozen.
      const copied = copyJson(events, "invalid-state", "events") as readonly G["event"][];
      return freeze({ state: next, events: copied, reversible: !context.revealed }, true);
    },
    replay(start, moves) {
      const count = reading("invalid-options", "moves", () =>
        Array.isArray(moves)
          ? moves.length
          : fail("invalid-options", `moves must be a list, not ${show(moves)}`),
      );
      const states = [start];
      for (let i = 0; i < count; i++) {
        const prefix = `Move ${i + 1} of ${count} (moves[${i}]) failed: `;
        states.push(advance(states[i]!, (moves as unknown[])[i], performContext(start.rules, hooks), prefix));
      }
      return states;
    },
  };
}
