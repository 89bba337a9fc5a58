import type { GameTypes, Score } from "./api/types";
import type { Engine } from "./engine";
import { fillView, isView } from "./state/views";
import type { Hooks } from "./variants/compose";

/** Places by seat: those who are `out`, in order, then the rest by points. */
export function placesOf(points: readonly number[], out: readonly number[]): number[] {
  return points.map((own, seat) => {
    if (out.includes(seat)) return out.indexOf(seat) + 1;
    return out.length + 1 + points.filter((other, rival) => other < own && !out.includes(rival)).length;
  });
}

/** The seats in place 1. */
export function winnersOf(places: readonly number[]): number[] {
  return places.map((_, seat) => seat).filter((seat) => places[seat] === 1);
}

function pointsOf<G extends GameTypes>(
  engine: Engine<G>,
  hooks: Hooks<G>,
  state: G["state"],
): readonly number[] {
  // Anything more than a count could give hidden cards away.
  if (isView(state) && state.ending === null) return engine.cardCounts(state);
  const usual = engine.points(state);
  return hooks.points?.(isView(state) ? fillView(engine, state, []) : state, usual) ?? usual;
}

/** The score of a state or view. */
export function scoreOf<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>, state: G["state"]): Score {
  const { ending } = state;
  const points = pointsOf(engine, hooks, state);
  const places = placesOf(points, engine.out(state));
  return { over: ending !== null, ending, points, places, winners: ending === null ? [] : winnersOf(places) };
}
