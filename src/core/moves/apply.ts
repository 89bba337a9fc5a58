import { freeze } from "immer";
import { fail, show } from "../../errors";
import type { GameTypes, MoveCheck, Step } from "../api/types";
import type { Engine, PerformContext } from "../engine";
import { nextState } from "../state/working-copy";
import { throwRefusal } from "../text/refusal";
import { readSafely } from "../validation/json";
import type { Hooks } from "../variants/hooks";
import type { Legality } from "./legality";
import { checkResignation, isResignation, resign } from "./resign";

/** The functions that give a next state. Each takes a checked state, and any value as a move or a resignation. */
export interface Reducer<G extends GameTypes> {
  readonly check: (state: G["state"], move: unknown) => MoveCheck<G>;
  readonly apply: (state: G["state"], move: unknown) => G["state"];
  readonly step: (state: G["state"], move: unknown) => Step<G>;
  readonly replay: (start: G["state"], moves: unknown) => G["state"][];
  /** The context in which to make a legal move. */
  readonly contextFor: (state: G["state"], move: G["move"], events?: G["event"][]) => PerformContext<G>;
}

/** The {@link Reducer} of a game. */
export function createReducer<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  legality: Legality<G>,
): Reducer<G> {
  const check: Reducer<G>["check"] = (state, input) =>
    isResignation(input) ? checkResignation(engine, state, input) : legality.check(state, input);

  const askedBy = (state: G["state"], move: G["move"]): string | undefined => {
    if (hooks.choices.length === 0 || move.choice === undefined) return undefined;
    if (hooks.choices.length === 1) return hooks.choices[0]!.name;
    return legality.underHooks(state, move.player).offer(move)?.variant.name;
  };

  const contextFor: Reducer<G>["contextFor"] = (state, move, events) => ({
    engine,
    hooks,
    events,
    askedBy: askedBy(state, move),
    revealed: false,
  });

  const advance = (
    state: G["state"],
    input: unknown,
    events?: G["event"][],
    prefix = "",
  ): Omit<Step<G>, "events"> => {
    const checked = check(state, input);
    if (!checked.ok) throwRefusal(checked, prefix);
    const { move } = checked;
    const context = contextFor(state, move, events);
    const copy = engine.copy(state);
    if (move.type === "resign") resign(copy, move.player, context);
    else engine.perform(copy, move, context);
    return { state: nextState(copy, state), reversible: !context.revealed };
  };

  return {
    check,
    contextFor,
    apply: (state, move) => advance(state, move).state,
    step(before, move) {
      const events: G["event"][] = [];
      const { state, reversible } = advance(before, move, events);
      return freeze({ state, events, reversible }, true);
    },
    replay(start, moves) {
      const count = readSafely("invalid-options", "moves", () =>
        Array.isArray(moves)
          ? moves.length
          : fail("invalid-options", `moves must be a list, not ${show(moves)}`, "moves"),
      );
      const states = [start];
      for (let i = 0; i < count; i++) {
        const prefix = `Move ${i + 1} of ${count} (moves[${i}]) failed: `;
        states.push(advance(states[i]!, (moves as unknown[])[i], undefined, prefix).state);
      }
      return states;
    },
  };
}
