import * as v from "valibot";
import { packOf } from "../cards/pack";
import type { Seed } from "../cards/seed";
import { shufflePack } from "../cards/shuffle";
import { MAX_PLAYERS, MIN_PLAYERS } from "../core/seats";
import { anything, aSeed, checkIsGame, checkThat, optionsCheck } from "../core/validation/arguments";
import { isRecord, isSameJson } from "../core/validation/json";
import { listOf, type Schema, when, whole } from "../core/validation/schema";
import { CardshedError } from "../errors";
import { settled } from "../frontend/match";
import { checkLength, copyEntry, playThrough } from "../frontend/record";
import { createMatch, type Game, type GameTypes, type Match, type MatchOptions } from "../index";
import { afterEntry, counted, tableAt } from "./changes";
import { dealt } from "./history";
import { TABLE_LIMITS } from "./limits";
import type { Table, TableMatch, TableOptions } from "./types";

/** The schema of a table's `deals`. */
export function dealsSchema(): Schema<readonly (readonly number[])[]> {
  const { deals } = TABLE_LIMITS;
  return v.pipe(
    listOf(listOf(when<number>(Number.isFinite, "a number"))),
    v.maxLength(deals, `a list of at most ${deals} deals`),
  );
}

/** What some deals add up to, by seat. It is `NaN` if one has the wrong number of seats. */
export function totalsOf(deals: readonly (readonly number[])[], players: number): number[] {
  return Array.from({ length: players }, (_, seat) =>
    deals.reduce((total, deal) => total + (deal.length === players ? deal[seat]! : Number.NaN), 0),
  );
}

const checkOptions = /* @__PURE__ */ optionsCheck(
  () => ({
    players: whole(MIN_PLAYERS, MAX_PLAYERS),
    rules: anything(),
    match: when((match) => isRecord(match) && !("players" in match), "an object without players"),
    seed: aSeed(),
    start: anything(),
    moves: when(Array.isArray, "a list"),
    deals: dealsSchema(),
    revision: whole(0, 1e12),
  }),
  ["players"],
);

/** A seed that nobody can guess. With one in the table, dealing again is a pure function. */
function secretSeed(): Seed {
  return shufflePack(packOf({ decks: 1 }), undefined).join("");
}

function emptyMatch(players: number, match: TableMatch): Match {
  const options = { ...match, players, deals: match.deals ?? (match.target === undefined ? 1 : undefined) };
  try {
    return createMatch(options as MatchOptions);
  } catch (cause) {
    if (!(cause instanceof CardshedError)) throw cause;
    const rename = (text: string): string => text.replaceAll("options.", "options.match.");
    throw new CardshedError(cause.code, rename(cause.message), {
      cause,
      path: rename(cause.path ?? "") || "options.match",
    });
  }
}

/**
 * A table with its first deal. A match is one deal, unless `match` says otherwise.
 *
 * @example
 * ```ts
 * import { kingsCorner } from "cardshed";
 * import { openTable, snapshotFor } from "cardshed/table";
 *
 * const table = openTable(kingsCorner, { players: 3, match: { target: 25 } });
 * console.log(snapshotFor(kingsCorner, table, 0).view.hand);
 * ```
 */
export function openTable<G extends GameTypes>(game: Game<G>, options: TableOptions<NoInfer<G>>): Table<G> {
  checkIsGame(game);
  checkOptions(options);
  const { players, rules, seed = secretSeed(), moves = [], revision = 0 } = options;
  const empty = emptyMatch(players, options.match ?? {});
  checkThat(
    (empty.deals ?? 0) <= TABLE_LIMITS.deals,
    `options.match.deals must be at most ${TABLE_LIMITS.deals}`,
    "options.match.deals",
  );

  const start =
    options.start === undefined
      ? game.deal({ players, rules, seed, dealer: empty.dealer })
      : game.parseState(options.start);
  checkThat(start.players.length === players, `options.start must have ${players} players`, "options.start");
  // Later deals are dealt by these rules, so they must be able to seat this table.
  if (options.start !== undefined) {
    const next = game.deal({ players, rules: rules ?? (start.rules as G["options"]), seed });
    checkThat(
      isSameJson(next.rules, start.rules),
      "options.rules must be those of options.start",
      "options.rules",
    );
  }

  const deals = (options.deals ?? []).map((deal) => [...deal]);
  const totals = totalsOf(deals, players);
  checkThat(
    totals.every(Number.isFinite),
    `Each of options.deals must have ${players} numbers`,
    "options.deals",
  );
  const match = settled({ ...empty, totals, played: deals.length, dealer: start.dealer });
  checkThat(
    !match.over && deals.length < TABLE_LIMITS.deals,
    "options.deals must leave the match unfinished",
    "options.deals",
  );

  const notes = {
    seed,
    dealsBefore: 0,
    matchTarget: empty.target,
    matchDeals: empty.deals,
    dealtAt: revision,
    restartedAt: revision,
    answered: 0,
    undone: 0,
  };
  checkLength(moves, "invalid-options", "options.moves");
  const { entries, steps } = playThrough(game, start, moves, "options.moves", copyEntry<G>);
  const first = tableAt(dealt<G>(start), {
    ...counted(game, start, { match, deals }),
    revision,
    start,
    notes,
  });
  return entries.reduce((opened, entry, i) => afterEntry(game, opened, entry, steps[i]!), first).table;
}
