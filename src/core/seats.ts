import type { Card } from "../cards/card";
import { times } from "../cards/lists";
import { fail, show } from "../errors";
import type { CommonState } from "./api/types";

/** The fewest players. */
export const MIN_PLAYERS = 2;

/** The most players. */
export const MAX_PLAYERS = 12;

/** The fields of a state or view that say which seats are playing. */
export type Seating = Pick<CommonState, "resigned" | "emptySeats"> & { readonly players: readonly unknown[] };

/** Whether a value is a whole number from 0 to `limit - 1`. */
export function isIndex(value: unknown, limit: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < limit;
}

/** The value as a seat, or an `invalid-options` error that names `field`. */
export function checkSeat(value: unknown, players: number, field: string): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isIndex(value, players)) return value + 0;
  return fail(
    "invalid-options",
    `${field} must be a seat from 0 to ${players - 1}, not ${show(value)}`,
    field.includes(" ") ? undefined : field,
  );
}

/** As {@link checkSeat}, but it also accepts `null` for a spectator. */
export function checkViewer(value: unknown, players: number): number | null {
  return value === null ? null : checkSeat(value, players, "seat (or null for a spectator)");
}

/** All seats, clockwise from `first`. */
export function clockwiseFrom(first: number, players: number): number[] {
  return times(players, (i) => (first + i) % players);
}

/** The seats that are not empty, clockwise from the dealer's left. */
export function fromDealersLeft(
  dealer: number,
  players: number,
  emptySeats: readonly number[] = [],
): number[] {
  return clockwiseFrom(dealer + 1, players).filter((seat) => !emptySeats.includes(seat));
}

/** Deals some rounds off a stock, one card at a time to the seats in `order`. It returns the cards by seat. */
export function dealRounds(
  stock: Card[],
  rounds: number,
  order: readonly number[],
  players: number,
): Card[][] {
  const dealt = times(players, (): Card[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const seat of order) dealt[seat]!.push(stock.pop()!);
  }
  return dealt;
}

/** Whether a seat has resigned. */
export function hasResigned({ resigned }: Pick<Seating, "resigned">, seat: number): boolean {
  return resigned?.some(({ player }) => player === seat) ?? false;
}

/** Whether a seat is empty or has resigned. */
export function isAbsent(state: Omit<Seating, "players">, seat: number): boolean {
  return hasResigned(state, seat) || (state.emptySeats?.includes(seat) ?? false);
}

/** How many seats are neither empty nor resigned. */
export function countSeated({ players, resigned, emptySeats }: Seating): number {
  return players.length - (resigned?.length ?? 0) - (emptySeats?.length ?? 0);
}

/** The seats that are still in the game, given those that have gone `out`. */
export function seatsInGame(state: Seating, out: readonly number[]): number[] {
  return [...state.players.keys()].filter((seat) => !out.includes(seat) && !isAbsent(state, seat));
}
