import { freeze } from "immer";
import * as v from "valibot";
import type { Score } from "../core/api/types";
import { losersOf, placesOf, seatsInPlace } from "../core/score";
import { checkSeat, fromDealersLeft, isIndex, MAX_PLAYERS, MIN_PLAYERS } from "../core/seats";
import { copyJson, isRecord } from "../core/validation/json";
import {
  type Entries,
  fields,
  flag,
  listOf,
  oneOf,
  orNull,
  type Reader,
  reader,
  type Schema,
  seatsOf,
  when,
  whole,
} from "../core/validation/schema";
import { fail } from "../errors";

/** How a match is dealt and counted. */
export interface MatchRules {
  /** Who deals after each game: the next seat `"clockwise"` (the default), or the `"loser"`. */
  readonly nextDealer?: "clockwise" | "loser" | undefined;
  /** What a game adds to each total: its `"points"` (the default), 1 for `"losses"`, or the `"places"` less one. */
  readonly count?: "points" | "losses" | "places" | undefined;
}

/** What {@link createMatch} takes: a match ends when a total reaches `target`, or after `deals` deals. */
export type MatchOptions = MatchRules & {
  readonly players: number;
  /** The seat that deals first; the last one by default. */
  readonly dealer?: number | undefined;
} & (
    | { readonly target: number; readonly deals?: undefined }
    | { readonly deals: number; readonly target?: undefined }
  );

/** A score sheet over several deals. It is plain JSON, and can be saved as it is. */
export interface Match extends MatchRules {
  /** The version of the save format. */
  readonly format: 1;
  /** The total that ends the match, or `null` if `deals` does. */
  readonly target: number | null;
  /** The number of deals that ends the match, or `null` if `target` does. */
  readonly deals: number | null;
  /** How many deals have been recorded. */
  readonly played: number;
  /** What has been counted so far, by seat; lower is better. */
  readonly totals: readonly number[];
  /** The seat that deals next: pass it to `deal`. */
  readonly dealer: number;
  /** Whether the match has ended. */
  readonly over: boolean;
  /** The seats with the lowest total; empty until the match is over. */
  readonly winners: readonly number[];
}

function aTarget(): Schema<number> {
  return when((value) => typeof value === "number" && value > 0, "a number above 0");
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
    target: orNull(aTarget()),
    deals: orNull(whole(1)),
    played: whole(0),
    totals: seatsOf(when(Number.isFinite, "a number")),
    dealer: whole(0, MAX_PLAYERS - 1),
    over: flag(),
    winners: listOf(whole(0)),
    ...ruleEntries(),
  }),
);

/**
 * An empty score sheet.
 *
 * @example
 * ```ts
 * import { createMatch, kingsCorner, recordDeal } from "cardshed";
 *
 * let match = createMatch({ players: 3, target: 25 });
 * while (!match.over) {
 *   let state = kingsCorner.deal({ players: 3, dealer: match.dealer });
 *   while (state.phase !== "over") state = kingsCorner.applyMove(state, kingsCorner.legalMoves(state)[0]!);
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
  const totals = new Array<number>(players).fill(0);
  const dealer = first === undefined ? players - 1 : checkSeat(first, players, "options.dealer");
  return freeze(
    { format: 1, target, deals, played: 0, totals, dealer, over: false, winners: [], ...rules },
    true,
  );
}

/** The sheet with `over` and `winners` worked out from its other fields. */
export function settled(sheet: Match): Match {
  const { played, deals, totals, target } = sheet;
  const over = played >= (deals ?? Infinity) || totals.some((total) => total >= (target ?? Infinity));
  return { ...sheet, over, winners: over ? seatsInPlace(placesOf(totals, []), 1) : [] };
}

/** A checked copy of a stored sheet. */
export function checkMatch(input: unknown): Match {
  const sheet = readMatch(copyJson(input, "invalid-state", "match"), "invalid-state", "match");
  const seats = sheet.totals.length;
  if ((sheet.target === null) === (sheet.deals === null))
    fail("invalid-state", "match must have a target or deals, not both");
  if (sheet.dealer >= seats) fail("invalid-state", `match.dealer must be a seat from 0 to ${seats - 1}`);
  const right = settled(sheet);
  for (const field of ["over", "winners"] as const) {
    const due = JSON.stringify(right[field]);
    if (JSON.stringify(sheet[field]) !== due)
      fail("invalid-state", `match.${field} must be ${due}, by its totals and the deals played`);
  }
  return sheet;
}

function readPlaces(places: unknown, players?: number): readonly number[] {
  const whole = Array.isArray(places) && places.every((place) => isIndex(place - 1, places.length));
  if (whole && places.length === (players ?? places.length)) return places;
  return fail("invalid-options", "score.places must have a place for each seat", "score.places");
}

/**
 * The seats in last place of a finished game. There are none if all tie, or while the game goes on.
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
  return json.over === true ? losersOf(places) : [];
}

/**
 * The sheet with a finished game counted. Under `nextDealer: "loser"`, of several losers the one nearest the
 * dealer's left deals, and if there is none the deal passes clockwise.
 */
export function recordDeal(match: Match, score: Score): Match {
  const sheet = checkMatch(match);
  const players = sheet.totals.length;
  if (sheet.over) fail("game-over", "The match is over");

  const json = copyJson(score, "invalid-options", "score");
  if (!isRecord(json) || json.over !== true)
    fail("invalid-options", "score must be that of a game that is over", "score");
  const { points } = json;
  if (!Array.isArray(points) || points.length !== players || !points.every(Number.isFinite)) {
    fail(
      "invalid-options",
      `score.points must have a number for each of the match's ${players} seats`,
      "score.points",
    );
  }

  const { count = "points", nextDealer } = sheet;
  const places = count === "points" && nextDealer !== "loser" ? [] : readPlaces(json.places, players);
  const last = losersOf(places);
  const counted = (seat: number): number =>
    ({ points: points[seat], losses: Number(last.includes(seat)), places: places[seat]! - 1 })[count];
  const totals = sheet.totals.map((total, seat) => total + counted(seat));
  const round = fromDealersLeft(sheet.dealer, players);
  const dealer = round.find((seat) => nextDealer === "loser" && last.includes(seat)) ?? round[0]!;
  return freeze(settled({ ...sheet, played: sheet.played + 1, totals, dealer }), true);
}
