import type { GameTypes, Score } from "./api/types";
import type { Engine } from "./engine";
import { fillView, isView } from "./state/views";
import { dataOf } from "./variants/data";
import { readOnly } from "./variants/hook-state";
import type { Hooks } from "./variants/hooks";

/**
 * The places by seat. The seats that are `out` come first, in order, and then the others by their points. After
 * them come the seats that resigned, the first to resign last, and then the empty seats.
 */
export function placesOf(
  points: readonly number[],
  out: readonly number[],
  resigned: readonly number[] = [],
  emptySeats: readonly number[] = [],
): number[] {
  const taken = points.length - emptySeats.length;
  const isIn = (seat: number): boolean =>
    !out.includes(seat) && !resigned.includes(seat) && !emptySeats.includes(seat);
  return points.map((own, seat) => {
    if (out.includes(seat)) return out.indexOf(seat) + 1;
    if (resigned.includes(seat)) return taken - resigned.indexOf(seat);
    if (emptySeats.includes(seat)) return taken + 1;
    return out.length + 1 + points.filter((other, rival) => other < own && isIn(rival)).length;
  });
}

/** The seats in one place. */
export function seatsInPlace(places: readonly number[], place: number): number[] {
  return [...places.keys()].filter((seat) => places[seat] === place);
}

/** The seats in last place, not counting empty ones. There are none if all tie. */
export function losersOf(places: readonly number[], emptySeats: readonly number[] = []): number[] {
  const seats = [...places.keys()].filter((seat) => !emptySeats.includes(seat));
  const last = Math.max(...seats.map((seat) => places[seat]!));
  const losers = seats.filter((seat) => places[seat] === last);
  return losers.length < seats.length ? losers : [];
}

/** A score, from its places. */
export function scoreFrom(
  ending: Score["ending"],
  points: readonly number[],
  places: readonly number[],
  resigned: readonly number[] = [],
  emptySeats: readonly number[] = [],
): Score {
  return {
    over: ending !== null,
    ending,
    points,
    places,
    winners: ending === null ? [] : seatsInPlace(places, 1),
    ...(resigned.length > 0 && { resigned }),
    ...(emptySeats.length > 0 && { emptySeats }),
  };
}

/** The score of a state or view. */
export function scoreOf<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>, given: G["state"]): Score {
  const { ending, emptySeats = [] } = given;
  const resigned = given.resigned?.map(({ player }) => player) ?? [];
  // On the view of an unfinished game, anything more than a count of cards could give hidden cards away.
  const state = isView(given) ? ending !== null && fillView(engine, given, []) : given;

  const underHooks = (
    hook: "points" | "finalPoints" | "places",
    usual: readonly number[],
  ): readonly number[] => {
    if (!state) return usual;
    let numbers = usual;
    for (const variant of hooks[hook])
      numbers = [...variant[hook]!(readOnly(state), Object.freeze([...numbers]), dataOf(state, variant))];
    return numbers;
  };

  /** Gives an empty seat no points, and a seat that resigned at least as many as any that stayed to the end. */
  const forAbsentSeats = (points: readonly number[]): readonly number[] => {
    const most = Math.max(
      ...points.filter((_, seat) => !resigned.includes(seat) && !emptySeats.includes(seat)),
    );
    return points.map((own, seat) => {
      if (emptySeats.includes(seat)) return 0;
      return ending !== null && resigned.includes(seat) ? Math.max(own, most) : own;
    });
  };

  const usual = state ? engine.points(state) : engine.cardCounts(given);
  for (const { player, points } of given.resigned ?? []) usual[player] = points;
  const points = underHooks("finalPoints", forAbsentSeats(underHooks("points", forAbsentSeats(usual))));
  const byPoints = placesOf(points, engine.out(given), resigned, emptySeats);
  const places = ending === null ? byPoints : underHooks("places", byPoints);
  const withEmptyLast = places.map((place, seat) => (emptySeats.includes(seat) ? byPoints[seat]! : place));
  return scoreFrom(ending, points, withEmptyLast, resigned, emptySeats);
}
