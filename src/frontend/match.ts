import { type Draft, freeze } from "immer";
import * as v from "valibot";
import type { Score } from "../core/api/types";
import { losersOf } from "../core/score";
import { checkSeat, fromDealersLeft, isIndex, MAX_PLAYERS, MIN_PLAYERS } from "../core/seats";
import { update } from "../core/update";
import { copyJson, isRecord } from "../core/validation/json";
import {
  aNumber,
  type Entries,
  fields,
  flag,
  listOf,
  oneOf,
  type Reader,
  reader,
  type Schema,
  seatsOf,
  whole,
} from "../core/validation/schema";
import { fail, failAt } from "../errors";

/** How a match is dealt and counted. */
export interface MatchRules {
  /** Who deals after each game: the next seat `"clockwise"` (the default), or the `"loser"`. */
  readonly nextDealer?: "clockwise" | "loser" | undefined;
  /**
   * What a deal adds to each total. `"points"`, the default, adds the seat's points. `"losses"` adds 1 for each seat
   * that came last or resigned. `"places"` adds the seat's place minus one.
   */
  readonly count?: "points" | "losses" | "places" | undefined;
}

/** What {@link createMatch} takes: a match ends when a total reaches `target`, or after `deals` deals. */
export type MatchOptions = MatchRules & {
  readonly players: number;
  /** The seat that deals first. By default it is the last one. */
  readonly dealer?: number | undefined;
} & (
    | { readonly target: number; readonly deals?: undefined }
    | { readonly deals: number; readonly target?: undefined }
  );

/** A score sheet over several deals. It is plain JSON, and can be saved as it is. */
export interface Match extends MatchRules {
  /** The version of the save format. */
  readonly format: 1;
  /** The total that ends the match, or `null` if `deals` does. Totals must rise to it, or fall to it if it is below 0. */
  readonly target: number | null;
  /** The number of deals that ends the match, or `null` if `target` does. */
  readonly deals: number | null;
  /** How many deals have been recorded. */
  readonly played: number;
  /** What has been counted so far, by seat. Lower is better. */
  readonly totals: readonly number[];
  /** The seat that deals next: pass it to `deal`. */
  readonly dealer: number;
  /** Whether the match has ended. */
  readonly over: boolean;
  /**
   * Who won, or an empty list until the match is over. A match of one deal is won by that deal's winners, and any
   * other by the lowest total. A seat that resigned the last deal does not share a win with one that stayed.
   */
  readonly winners: readonly number[];
  /** The seats whose totals neither end nor win the match, because nobody was playing in them. It is absent if there are none. */
  readonly emptySeats?: readonly number[];
}

/** The schema of a match's target. */
export function aTarget(): Schema<number> {
  const wanted = "a number above or below zero";
  return v.pipe(v.number(wanted), v.finite(wanted), v.notValue(0, wanted));
}

function ruleEntries(): Entries<MatchRules> {
  return {
    nextDealer: v.optional(oneOf(["clockwise", "loser"])),
    count: v.optional(oneOf(["points", "losses", "places"])),
  };
}

type GivenOptions = MatchRules & { players: number; target?: number; deals?: number; dealer?: unknown };

const readOptions: Reader<GivenOptions> = /* @__PURE__ */ reader(() =>
  fields<GivenOptions>({
    players: whole(MIN_PLAYERS, MAX_PLAYERS),
    target: v.optional(aTarget()),
    deals: v.optional(whole(1)),
    dealer: v.optional(v.unknown()),
    ...ruleEntries(),
  }),
);

const readMatch: Reader<Match> = /* @__PURE__ */ reader(() =>
  fields<Match>({
    format: oneOf([1]),
    target: v.nullable(aTarget()),
    deals: v.nullable(whole(1)),
    played: whole(0),
    totals: seatsOf(aNumber()),
    dealer: whole(0, MAX_PLAYERS - 1),
    over: flag(),
    winners: listOf(whole(0)),
    emptySeats: v.optional(listOf(whole(0))),
    ...ruleEntries(),
  }),
);

/** Whether a match could never reach its target, because the target is below 0 and what it counts never falls. */
export function isOutOfReach({
  target,
  count = "points",
}: MatchRules & { readonly target?: number | null | undefined }): boolean {
  return (target ?? 0) < 0 && count !== "points";
}

/**
 * Makes an empty score sheet.
 *
 * @example
 * ```ts
 * import { createMatch, kingsCorner, recordDeal } from "cardshed";
 *
 * let match = createMatch({ players: 3, target: 25 });
 * while (!match.over) {
 *   let state = kingsCorner.deal({ players: 3, dealer: match.dealer });
 *   while (state.phase !== "over")
 *     state = kingsCorner.applyMove(state, kingsCorner.legalMoves(state)[0]!);
 *   match = recordDeal(match, kingsCorner.score(state));
 * }
 * ```
 */
export function createMatch(options: MatchOptions): Match {
  const json = copyJson(options, "invalid-options", "options");
  const {
    players,
    target = null,
    deals = null,
    dealer: first,
    ...rules
  } = readOptions(json, "invalid-options", "options");
  if ((target === null) === (deals === null)) {
    fail("invalid-options", "A match needs one of options.target and options.deals, and not both");
  }
  if (isOutOfReach({ target, ...rules }))
    failAt("invalid-options", "options.target", "must be above 0 when losses or places are counted");
  const totals = new Array<number>(players).fill(0);
  const dealer = first === undefined ? players - 1 : checkSeat(first, players, "options.dealer");
  return freeze(
    { format: 1, target, deals, played: 0, totals, dealer, over: false, winners: [], ...rules },
    true,
  );
}

/** Whether a total has reached a match's target. */
export function reachesTarget(total: number, { target }: Pick<Match, "target">): boolean {
  return target !== null && (target > 0 ? total >= target : total <= target);
}

/** Whether a match has ended, by its totals and the deals played. */
export function isMatchOver(sheet: Match): boolean {
  const { played, deals, totals, emptySeats } = sheet;
  return (
    played >= (deals ?? Infinity) ||
    totals.some((total, seat) => !emptySeats?.includes(seat) && reachesTarget(total, sheet))
  );
}

/** A checked copy of a stored sheet. */
export function checkMatch(input: unknown): Match {
  const sheet = readMatch(copyJson(input, "invalid-state", "match"), "invalid-state", "match");
  const { target, deals, totals, dealer, over, winners, emptySeats = [] } = sheet;
  if ((target === null) === (deals === null))
    fail("invalid-state", "match must have a target or deals, not both");
  for (const [field, seats] of Object.entries({ dealer: [dealer], winners, emptySeats })) {
    if (seats.some((seat) => seat >= totals.length))
      failAt("invalid-state", `match.${field}`, `must be a seat from 0 to ${totals.length - 1}`);
  }
  if (over !== isMatchOver(sheet))
    failAt("invalid-state", "match.over", `must be ${!over}, by its totals and the deals played`);
  // A match of one deal is won by that deal's places, which the sheet does not hold.
  const lowest = Math.min(...totals.filter((_, seat) => !emptySeats.includes(seat)));
  const couldWin = (seat: number): boolean => deals === 1 || totals[seat] === lowest;
  if (over !== winners.length > 0 || !winners.every(couldWin))
    failAt("invalid-state", "match.winners", "must agree with its totals and the deals played");
  return sheet;
}

function readPlaces(places: unknown, players?: number): readonly number[] {
  const whole = Array.isArray(places) && places.every((place) => isIndex(place - 1, places.length));
  if (whole && places.length === (players ?? places.length)) return places;
  return fail("invalid-options", "score.places must have a place for each seat", "score.places");
}

function readSeats(given: unknown, field: string): readonly number[] {
  const seats = given ?? [];
  if (Array.isArray(seats) && seats.every((seat) => isIndex(seat, MAX_PLAYERS))) return seats;
  return failAt("invalid-options", `score.${field}`, "must be a list of seats");
}

/**
 * Returns the seats in last place of a finished game, not counting empty seats. There are none if all tie, or while
 * the game goes on.
 *
 * @example
 * ```ts
 * import { losers, palace } from "cardshed";
 *
 * losers(palace.score(palace.resign(palace.deal({ players: 2 }), 0).state)); // [0]
 * ```
 */
export function losers(score: Score): readonly number[] {
  const json = copyJson(score, "invalid-options", "score");
  if (!isRecord(json)) fail("invalid-options", "score must be what a game's score gave", "score");
  const places = readPlaces(json.places);
  return json.over === true ? losersOf(places, readSeats(json.emptySeats, "emptySeats")) : [];
}

/** The parts of a finished game's score that a match counts. */
type Result = Pick<Score, "points" | "places" | "resigned" | "emptySeats">;

/** The winners of a match that has just ended with this result. */
function winnersOf(sheet: Match, result: Result): number[] {
  const { places, resigned } = result;
  // A match of one deal goes by that deal alone, so a player who goes out first and then leaves has still won it.
  const [measure, emptySeats] =
    sheet.deals === 1 ? [places, result.emptySeats] : [sheet.totals, sheet.emptySeats];
  const seats = [...measure.keys()].filter((seat) => !emptySeats?.includes(seat));
  const lowest = Math.min(...seats.map((seat) => measure[seat]!));
  const best = seats.filter((seat) => measure[seat] === lowest);
  const stayed = best.filter((seat) => !resigned?.includes(seat));
  return stayed.length > 0 ? stayed : best;
}

/** Notes the empty seats in a draft of a sheet, which has no such field while every seat is taken. */
export function setEmptySeats(draft: Draft<Match>, emptySeats: readonly number[]): void {
  if (emptySeats.length > 0) draft.emptySeats = [...emptySeats];
  else delete draft.emptySeats;
}

/** The sheet with a finished game counted. The totals of `emptySeats` neither end nor win the match. */
export function countDeal(sheet: Match, result: Result, emptySeats: readonly number[]): Match {
  const { points, places, resigned = [], emptySeats: notDealtIn = [] } = result;
  const last = losersOf(places, notDealtIn);
  const added = (seat: number): number => {
    if (notDealtIn.includes(seat)) return 0;
    if (sheet.count === "losses") return Number(last.includes(seat) || resigned.includes(seat));
    return sheet.count === "places" ? places[seat]! - 1 : points[seat]!;
  };
  const round = fromDealersLeft(sheet.dealer, sheet.totals.length, emptySeats);
  return update(sheet, (next) => {
    next.played++;
    next.totals = sheet.totals.map((total, seat) => total + added(seat));
    next.dealer =
      round.find((seat) => sheet.nextDealer === "loser" && last.includes(seat)) ?? round[0] ?? sheet.dealer;
    setEmptySeats(next, emptySeats);
    next.over = isMatchOver(next);
    next.winners = next.over ? winnersOf(next, result) : [];
  });
}

/**
 * Returns the sheet with a finished game counted. Under `nextDealer: "loser"`, the loser nearest to the dealer's left
 * deals next. If there is no loser, the deal passes clockwise.
 */
export function recordDeal(match: Match, score: Score): Match {
  const sheet = checkMatch(match);
  const players = sheet.totals.length;
  if (sheet.over) fail("game-over", "The match is over");

  const json = copyJson(score, "invalid-options", "score");
  if (!isRecord(json) || json.over !== true)
    fail("invalid-options", "score must be that of a game that is over", "score");
  const { points } = json;
  if (!Array.isArray(points) || points.length !== players || !points.every(Number.isFinite))
    failAt("invalid-options", "score.points", `must have a number for each of the match's ${players} seats`);
  const needsPlaces =
    (sheet.count ?? "points") !== "points" || sheet.nextDealer === "loser" || sheet.deals === 1;
  const places = needsPlaces ? readPlaces(json.places, players) : [];
  const emptySeats = readSeats(json.emptySeats, "emptySeats");
  return countDeal(
    sheet,
    { points, places, resigned: readSeats(json.resigned, "resigned"), emptySeats },
    emptySeats,
  );
}
