import type { Card } from "../cards/card";
import { times } from "../cards/lists";
import { fail, show } from "../errors";
import type { CommonState, GameTypes } from "./api/types";
import type { Engine } from "./engine";

/** The fewest players. */
export const MIN_PLAYERS = 2;

/** The most players. */
export const MAX_PLAYERS = 12;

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

/** As {@link checkSeat}, with `null` for a spectator. */
export function checkViewer(value: unknown, players: number): number | null {
  return value === null ? null : checkSeat(value, players, "seat (or null for a spectator)");
}

/** All seats, clockwise from `first`. */
export function clockwiseFrom(first: number, players: number): number[] {
  return times(players, (i) => (first + i) % players);
}

/** All seats, clockwise from the dealer's left. */
export function fromDealersLeft(dealer: number, players: number): number[] {
  return clockwiseFrom(dealer + 1, players);
}

/** Deals `rounds` rounds off a stock, one card at a time from the dealer's left: the cards by seat. */
export function dealRounds(stock: Card[], rounds: number, dealer: number, players: number): Card[][] {
  const dealt = times(players, (): Card[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const seat of fromDealersLeft(dealer, players)) dealt[seat]!.push(stock.pop()!);
  }
  return dealt;
}

/** How many seats have not resigned. */
export function countSeated({ players, resigned }: CommonState): number {
  return players.length - (resigned?.length ?? 0);
}

/** Whether a seat has resigned. */
export function hasResigned({ resigned }: Pick<CommonState, "resigned">, seat: number): boolean {
  return resigned?.some(({ player }) => player === seat) ?? false;
}

/** The seats that are neither out nor resigned. */
export function seatsInGame<G extends GameTypes>(engine: Engine<G>, state: G["state"]): number[] {
  const out = engine.out(state);
  return clockwiseFrom(0, state.players.length).filter(
    (seat) => !out.includes(seat) && !hasResigned(state, seat),
  );
}
