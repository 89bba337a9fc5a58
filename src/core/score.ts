import type { Engine } from "./engine";
import type { Hooks } from "./hooks";
import type { GameTypes, Score } from "./types";
import { fillView, isView } from "./views";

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
  table: G["state"],
): readonly number[] {
  // Anything more than a count could give hidden cards away.
  if (isView(table) && table.ending === null) return engine.cardCounts(table);
  const usual = engine.points(table);
  return hooks.points?.(isView(table) ? fillView(engine, table, []) : table, usual) ?? usual;
}

/** The score of a state or view. */
export function scoreOf<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>, table: G["state"]): Score {
  const { ending } = table;
  const points = pointsOf(engine, hooks, table);
  const places = placesOf(points, engine.out(table));
  return { over: ending !== null, ending, points, places, winners: ending === null ? [] : winnersOf(places) };
}
