import { freeze } from "immer";
import type { Game, GameMembers } from "./api/game";
import type { GameTypes } from "./api/types";
import type { Variant } from "./api/variant";
import type { Engine, RuleHooks } from "./engine";
import { createReducer } from "./moves/apply";
import { createLegality } from "./moves/legality";
import { formatMove, parseMove } from "./moves/notation";
import { simulate } from "./moves/simulate";
import { PARTS, type Parts } from "./parts";
import { createStateReader, type StateReader } from "./read-state";
import { scoreOf } from "./score";
import { checkViewer } from "./seats";
import { deal, fromPosition } from "./setup";
import { eventsFor } from "./state/safe-events";
import { sampleOf, viewOf } from "./state/views";
import { formatEvent, wordsFor } from "./text/format";
import { parseJson } from "./validation/json";
import { joinHooks } from "./variants/compose";
import { readVariants } from "./variants/read-variants";

/** Builds the members that only one game has. */
export type Extras<G extends GameTypes> = (read: StateReader<G>, hooks: RuleHooks<G>) => G["extras"];

/** Wraps one game's rules, and some variants, as a {@link Game}. */
export function createGame<G extends GameTypes>(
  engine: Engine<G>,
  extras?: Extras<G>,
  variants: readonly Variant<G>[] = [],
): Game<G> {
  const hooks = joinHooks(engine, variants);
  const read = createStateReader(engine, hooks);
  const legality = createLegality(engine, hooks);
  const reducer = createReducer(engine, hooks, legality);

  const viewFor = (input: G["state"], seat: number | null): G["view"] => {
    const state = read.state(input);
    return viewOf(engine, state, checkViewer(seat, state.players.length));
  };

  const withOnly = (all: readonly unknown[]): Game<G> =>
    createGame(engine, extras, readVariants(engine, all));

  const members: GameMembers<G> = {
    id: engine.id,
    presets: freeze(engine.presets, true),
    deal: (options) => deal(engine, hooks, options),
    fromPosition: (position) => fromPosition(engine, hooks, read, position),
    toAct: (state) => engine.toAct(read.either(state)),
    legalMoves: (state) => legality.legalMoves(read.either(state)),
    checkMove: (state, move) => legality.check(read.either(state), move),
    applyMove: (state, move) => reducer.apply(read.state(state), move),
    step: (state, move) => reducer.step(read.state(state), move),
    resign: (state, seat) => reducer.resign(read.state(state), seat),
    score: (state) => scoreOf(engine, hooks, read.either(state)),
    viewFor: viewFor as GameMembers<G>["viewFor"],
    eventsFor,
    sampleState: (view, random) => sampleOf(engine, read.view(view), random),
    simulate: (state) => simulate(engine, hooks, legality, engine.copy(read.state(state))),
    parseState: (json) => read.state(parseJson(json, 1)),
    parseView: (json) => read.view(parseJson(json, 1)),
    replay: (start, moves) => reducer.replay(read.state(start), moves),
    formatMove: (move) => formatMove(engine, move),
    parseMove: (text, seat) => parseMove(engine, text, seat),
    formatEvent: (event, names) => formatEvent(engine, event, wordsFor(names), variants),
    withVariants: (...more: readonly unknown[]) => withOnly([...variants, ...more]),
  };
  const parts: Parts<G> = { engine, hooks, read, legality, withOnly };
  return Object.freeze({ ...members, ...extras?.(read, hooks), [PARTS]: parts });
}
