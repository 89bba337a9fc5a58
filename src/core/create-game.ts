import { freeze } from "immer";
import { fail, show } from "../errors";
import type { Game, GameMembers } from "./api/game";
import type { GameTypes } from "./api/types";
import type { Variant } from "./api/variant";
import { deal, fromPosition } from "./deal";
import type { Engine } from "./engine";
import { createReducer } from "./moves/apply";
import { createLegality } from "./moves/legality";
import { formatMove, parseMove } from "./moves/notation";
import { simulate } from "./moves/simulate";
import { PARTS, type Parts } from "./parts";
import { createStateReader } from "./read-state";
import { scoreOf } from "./score";
import { checkSeat, checkViewer } from "./seats";
import { eventsFor } from "./state/safe-events";
import { sampleOf, viewOf } from "./state/views";
import { formatEvent, wordsFor } from "./text/format";
import { parseJson } from "./validation/json";
import { hooksOf } from "./variants/hooks";
import { readVariant } from "./variants/read-variants";

/** Wraps one game's rules, and some checked variants, as a {@link Game}. `extras` makes the game's own members. */
export function createGame<G extends GameTypes>(
  engine: Engine<G>,
  extras?: (parts: Parts<G>) => G["extras"],
  variants: readonly Variant<G>[] = [],
): Game<G> {
  const hooks = hooksOf(variants, engine.ownHooks);
  const twice = hooks.names.find((name, i) => hooks.names.indexOf(name) < i);
  if (twice !== undefined) fail("invalid-options", `Two variants have the name ${show(twice)}`);

  const read = createStateReader(engine, hooks);
  const legality = createLegality(engine, hooks);
  const reducer = createReducer(engine, hooks, legality);
  const withOnly = (all: readonly Variant<G>[]): Game<G> => createGame(engine, extras, all);
  const parts: Parts<G> = { engine, hooks, read, legality, reducer, withOnly };

  const viewFor = (input: G["state"], seat: number | null): G["view"] => {
    const state = read.state(input);
    return viewOf(engine, state, checkViewer(seat, state.players.length));
  };

  const members: GameMembers<G> = {
    id: engine.id,
    presets: freeze(engine.presets, true),
    deal: (options) => deal(engine, hooks, options),
    fromPosition: (position) => read.state(fromPosition(engine, hooks, position)),
    toAct: (state) => engine.toAct(read.either(state)),
    legalMoves: (state) => legality.legalMoves(read.either(state)),
    checkMove: (state, move) => legality.check(read.either(state), move),
    applyMove: (state, move) => reducer.apply(read.state(state), move),
    step: (state, move) => reducer.step(read.state(state), move),
    resign(input, seat) {
      const state = read.state(input);
      return reducer.step(state, { type: "resign", player: checkSeat(seat, state.players.length, "seat") });
    },
    score: (state) => scoreOf(engine, hooks, read.either(state)),
    viewFor: viewFor as GameMembers<G>["viewFor"],
    eventsFor,
    sampleState: (view, random) => sampleOf(engine, read.view(view), random),
    simulate: (state) => simulate(parts, engine.copy(read.state(state))),
    parseState: (json) => read.state(parseJson(json, 1)),
    parseView: (json) => read.view(parseJson(json, 1)),
    replay: (start, moves) => reducer.replay(read.state(start), moves),
    formatMove: (move) => formatMove(engine, move),
    parseMove: (text: string, seat: number) => parseMove(engine, text, seat),
    formatEvent: (event, names) => formatEvent(engine, event, wordsFor({ names }), variants),
    withVariants: (...more: readonly unknown[]) =>
      withOnly([...variants, ...more.map((variant) => readVariant(engine, variant))]),
  };
  return Object.freeze({ ...members, ...extras?.(parts), [PARTS]: parts });
}
