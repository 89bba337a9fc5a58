import { freeze } from "immer";
import { fail, show } from "../../errors";
import type { CommonState, GameTypes, Step } from "../api/types";
import type { Engine, PerformContext } from "../engine";
import { checkSeat, seatsInGame } from "../seats";
import { performContext } from "../state/steps";
import { nextState, type WorkingCopy } from "../state/working-copy";
import { worded } from "../text/format";
import { refuse, throwRefusal } from "../text/refusal";
import { reading } from "../validation/json";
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
  const advance = (
    state: G["state"],
    input: unknown,
    context: PerformContext<G>,
    prefix = "",
  ): G["state"] => {
    const check = legality.check(state, input);
    if (!check.ok) throwRefusal(check, prefix);
    const copy = engine.copy(state);
    if (hooks.choices) context.asker = legality.askerOf(state, check.move);
    engine.perform(copy, check.move, context);
    return nextState(copy, state);
  };

  const resign = (state: G["state"], player: number, context: PerformContext<G>): G["state"] => {
    if (state.ending !== null) throwRefusal(worded(engine, refuse("game-over", { kind: "game-over" })));
    if (!seatsInGame(engine, state).includes(player)) {
      throwRefusal(worded(engine, refuse("not-available", { kind: "already-out", player })));
    }
    const copy: WorkingCopy<CommonState> = engine.copy(state);
    copy.resigned = [...(state.resigned ?? []), freeze({ player, points: engine.points(state)[player]! })];
    if (hooks.onResign) copy.variantData = hooks.onResign(state, player);
    context.revealed = true;
    engine.resign(copy, player, context);
    return nextState(copy, state);
  };

  const stepOf = (rules: G["rules"], next: (context: PerformContext<G>) => G["state"]): Step<G> => {
    const context = performContext(rules, hooks, []);
    return freeze({ state: next(context), events: context.events!, reversible: !context.revealed }, true);
  };

  return {
    apply: (state, move) => advance(state, move, performContext(state.rules, hooks)),
    step: (state, move) => stepOf(state.rules, (context) => advance(state, move, context)),
    resign: (state, seat) =>
      stepOf(state.rules, (context) => resign(state, checkSeat(seat, state.players.length, "seat"), context)),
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
