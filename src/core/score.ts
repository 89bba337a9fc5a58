import type { GameTypes, Score } from "./api/types";
import type { Engine } from "./engine";
import { fillView, isView } from "./state/views";
import type { Hooks } from "./variants/compose";

/** Places by seat: those who are `out`, in order, then the rest by points, then those who resigned, in reverse. */
export function placesOf(
  points: readonly number[],
  out: readonly number[],
  resigned: readonly number[] = [],
): number[] {
  const isIn = (seat: number): boolean => !out.includes(seat) && !resigned.includes(seat);
  return points.map((own, seat) => {
    if (out.includes(seat)) return out.indexOf(seat) + 1;
    if (resigned.includes(seat)) return points.length - resigned.indexOf(seat);
    return out.length + 1 + points.filter((other, rival) => other < own && isIn(rival)).length;
  });
}

/** The seats in one place. */
export function seatsInPlace(places: readonly number[], place: number): number[] {
  return places.map((_, seat) => seat).filter((seat) => places[seat] === place);
}

/** The seats in last place; none if all tie. */
export function losersOf(places: readonly number[]): number[] {
  const last = Math.max(...places);
  return last > Math.min(...places) ? seatsInPlace(places, last) : [];
}

/** A score, from its places. */
export function scoreFrom(
  ending: Score["ending"],
  points: readonly number[],
  places: readonly number[],
): Score {
  return {
    over: ending !== null,
    ending,
    points,
    places,
    winners: ending === null ? [] : seatsInPlace(places, 1),
  };
}

/** The points with each seat that resigned having at least as many as any that stayed. */
function withResignedLast(points: readonly number[], resigned: readonly number[]): number[] {
  const most = Math.max(...points.filter((_, seat) => !resigned.includes(seat)));
  return points.map((own, seat) => (resigned.includes(seat) ? Math.max(own, most) : own));
}

/** The score of a state or view. */
export function scoreOf<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>, given: G["state"]): Score {
  const { ending, resigned = [] } = given;
  const gone = resigned.map(({ player }) => player);
  const fairly = (points: readonly number[]): readonly number[] =>
    ending !== null && gone.length > 0 ? withResignedLast(points, gone) : points;
  // On the view of an unfinished game, anything more than a count could give hidden cards away.
  const state = !isView(given) ? given : ending !== null && fillView(engine, given, []);
  const own = state ? engine.points(state) : engine.cardCounts(given);
  for (const { player, points } of resigned) own[player] = points;
  const usual = fairly(own);
  const points = state && hooks.points ? fairly(hooks.points(state, usual)) : usual;
  const places = placesOf(points, engine.out(given), gone);
  return scoreFrom(ending, points, (state && ending !== null && hooks.places?.(state, places)) || places);
}
