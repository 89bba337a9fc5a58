import { freeze } from "immer";
import { fail, show } from "../../errors";
import type { CommonState, GameTypes, Step } from "../api/types";
import type { Engine, PerformContext } from "../engine";
import { checkSeat, hasResigned } from "../seats";
import { commit } from "../state/commit";
import { sealCommitted } from "../state/sealed";
import { performContext } from "../state/steps";
import { shallowCopy, unfrozenCopyOf, type WorkingCopy } from "../state/working-copy";
import { refusalOf, throwRefusal } from "../text/format";
import { copyJson, reading } from "../validation/json";
import type { Hooks } from "../variants/compose";
import type { Legality } from "./legality";

/** The functions that give a next state. Each takes a checked state, and checks its other arguments. */
interface Reducer<G extends GameTypes> {
  readonly apply: (state: G["state"], move: unknown) => G["state"];
  readonly step: (state: G["state"], move: unknown) => Step<G>;
  readonly resign: (state: G["state"], seat: unknown) => Step<G>;
  readonly replay: (start: G["state"], moves: unknown) => G["state"][];
}

/** The {@link Reducer} of a game. */
export function createReducer<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  legality: Legality<G>,
): Reducer<G> {
  const changed = (state: G["state"], change: (copy: G["state"]) => void): G["state"] => {
    const before = unfrozenCopyOf(engine, state);
    const after = shallowCopy(engine, before);
    change(after);
    const next = commit(state, before, after);
    return next === state ? state : sealCommitted(next, after);
  };

  const advance = (
    state: G["state"],
    input: unknown,
    context: PerformContext<G>,
    prefix = "",
  ): G["state"] => {
    const check = legality.check(state, input);
    if (!check.ok) throwRefusal(check, prefix);
    return changed(state, (copy) => engine.perform(copy, check.move, context));
  };

  const stepOf = (rules: G["rules"], next: (context: PerformContext<G>) => G["state"]): Step<G> => {
    const context = performContext(rules, hooks, []);
    const state = next(context);
    // Events share lists with the working copy, which must stay unfrozen.
    const events = copyJson(context.events, "invalid-state", "events") as readonly G["event"][];
    return freeze({ state, events, reversible: !context.revealed }, true);
  };

  return {
    apply: (state, move) => advance(state, move, performContext(state.rules, hooks)),
    step: (state, move) => stepOf(state.rules, (context) => advance(state, move, context)),
    resign(state, seat) {
      const player = checkSeat(seat, state.players.length, "seat");
      if (state.ending !== null) throwRefusal(refusalOf(engine, ["game-over", { kind: "game-over" }]));
      return stepOf(state.rules, (context) =>
        changed(state, (copy) => {
          if (hasResigned(copy, player) || engine.out(copy).includes(player)) {
            throwRefusal(refusalOf(engine, ["not-available", { kind: "already-out", player }]));
          }
          const entry = { player, points: engine.points(copy)[player]! };
          (copy as WorkingCopy<CommonState>).resigned = [...(copy.resigned ?? []), entry];
          context.revealed = true;
          engine.resign(copy, player, context);
        }),
      );
    },
    replay(start, moves) {
      const count = reading("invalid-options", "moves", () =>
        Array.isArray(moves)
          ? moves.length
          : fail("invalid-options", `moves must be a list, not ${show(moves)}`, "moves"),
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
