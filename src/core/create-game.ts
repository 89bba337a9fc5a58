import { freeze } from "immer";
import type { Engine, Law } from "./engine";
import { eventsFor, formatEvent } from "./events";
import type { Game, GameMembers } from "./game";
import { createGate, type Gate } from "./gate";
import { joinHooks, readVariants } from "./hooks";
import { parseJson } from "./json";
import { createJudge } from "./judge";
import { formatMove, parseMove } from "./notation";
import { createReducer } from "./reducer";
import { scoreOf } from "./score";
import { checkViewer } from "./seats";
import { deal, fromPosition } from "./setup";
import { simulate } from "./simulate";
import { deepCopy } from "./trust";
import type { GameTypes } from "./types";
import type { Variant } from "./variant";
import { sampleOf, viewOf } from "./views";

/** Builds the members that only one game has. */
export type Extras<G extends GameTypes> = (gate: Gate<G>, fits: Law<G>["fits"]) => G["extras"];

/** Wraps one game's rules, and some variants, as a {@link Game}. */
export function createGame<G extends GameTypes>(
  engine: Engine<G>,
  extras?: Extras<G>,
  variants: readonly Variant<G>[] = [],
): Game<G> {
  const hooks = joinHooks(engine, variants);
  const gate = createGate(engine, hooks);
  const judge = createJudge(engine, hooks);
  const reducer = createReducer(engine, hooks, judge);

  const viewFor = (input: G["state"], seat: number | null): G["view"] => {
    const state = gate.state(input);
    return viewOf(engine, state, checkViewer(seat, state.players.length));
  };

  const members: GameMembers<G> = {
    id: engine.id,
    presets: freeze(engine.presets, true),
    deal: (options) => deal(engine, hooks, options),
    fromPosition: (position) => fromPosition(engine, hooks, gate, position),
    toAct: (table) => engine.toAct(gate.either(table)),
    legalMoves: (table) => judge.legalMoves(gate.either(table)),
    checkMove: (table, move) => judge.check(gate.either(table), move),
    applyMove: (state, move) => reducer.apply(gate.state(state), move),
    step: (state, move) => reducer.step(gate.state(state), move),
    score: (table) => scoreOf(engine, hooks, gate.either(table)),
    viewFor: viewFor as GameMembers<G>["viewFor"],
    eventsFor,
    sampleState: (view, random) => sampleOf(engine, gate.view(view), random),
    simulate: (state) => simulate(engine, hooks, judge, deepCopy(engine, gate.state(state))),
    parseState: (json) => gate.state(typeof json === "string" ? parseJson(json) : json),
    replay: (start, moves) => reducer.replay(gate.state(start), moves),
    formatMove: (move) => formatMove(engine, move),
    parseMove: (text, seat) => parseMove(engine, text, seat),
    formatEvent: (event, names) => formatEvent(engine, event, names),
    withVariants: (...more: readonly unknown[]) =>
      createGame(engine, extras, readVariants<G>([...variants, ...more])),
  };
  return Object.freeze({ ...members, ...extras?.(gate, hooks.fits) });
}
