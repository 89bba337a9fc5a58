import { packOf } from "../cards/pack";
import type { Seed } from "../cards/seed";
import { shufflePack } from "../cards/shuffle";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { readEmptySeats } from "../core/deal";
import { partsOf } from "../core/parts";
import { fromDealersLeft, MAX_PLAYERS, MIN_PLAYERS } from "../core/seats";
import { anything, aSeed, checkThat, optionsCheck } from "../core/validation/arguments";
import { isRecord, isSameJson } from "../core/validation/json";
import { listOf, oneOf, when, whole } from "../core/validation/schema";
import { CardshedError, fail } from "../errors";
import { createMatch, isMatchOver, type Match, type MatchOptions } from "../frontend/match";
import { checkLength, playThrough } from "../frontend/record";
import { afterEntry, countIfOver } from "./changes";
import { dealt } from "./history";
import { TABLE_LIMITS } from "./limits";
import { tableAt } from "./opened";
import { dealsSchema, freshNotes, totalsOf } from "./stored";
import type { Table, TableMatch, TableOptions } from "./types";

const checkOptions = /* @__PURE__ */ optionsCheck(
  () => ({
    game: oneOf(["palace", "kings-corner"]),
    variants: when(isRecord, "an object"),
    players: whole(MIN_PLAYERS, MAX_PLAYERS),
    emptySeats: listOf(whole(0)),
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

/** Refuses a setup that is for another game or other variants, because the table would not play what it says. */
function checkSetupFits<G extends GameTypes>(
  game: Game<G>,
  { game: id = game.id, variants }: TableOptions<G>,
): void {
  checkThat(id === game.id, `options.game is "${id}", but the game is "${game.id}"`, "options.game");
  if (variants === undefined) return;
  const { names, settings } = partsOf(game).hooks;
  const chosen = Object.entries(variants).filter(([, given]) => given);
  const sorted = (value: unknown): unknown => (Array.isArray(value) ? [...new Set(value)].sort() : value);
  // A setting that a game leaves out of its stored settings is `false`.
  const fits = ([name, given]: [string, object]): boolean =>
    names.includes(name) &&
    Object.entries(given).every(([key, value]) =>
      isSameJson(sorted(value), sorted(Reflect.get(Object(settings?.[name]), key) ?? false)),
    );
  if (chosen.length !== names.length || !chosen.every(fits))
    fail(
      "variant-mismatch",
      "options.variants are not this game's: pass the game that checkSetup gave",
      "options.variants",
    );
}

/** A seed that nobody can guess. Because the table holds one, making the next deal is a pure function. */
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

function firstState<G extends GameTypes>(
  game: Game<G>,
  options: TableOptions<G>,
  seed: Seed,
  due: number,
): G["state"] {
  const { players, rules } = options;
  const emptySeats = readEmptySeats(options.emptySeats, players);
  // If the seat that should deal is empty, the nearest one before it deals, which keeps the same seat starting.
  const dealer = fromDealersLeft(due, players, emptySeats).at(-1)!;
  if (options.start === undefined) return game.deal({ players, rules, seed, dealer, emptySeats });

  const start = game.parseState(options.start);
  checkThat(start.players.length === players, `options.start must have ${players} players`, "options.start");
  const hasSameSeats = options.emptySeats === undefined || isSameJson(emptySeats, start.emptySeats ?? []);
  checkThat(hasSameSeats, "options.emptySeats must be those of options.start", "options.emptySeats");
  // Later deals are dealt by these rules, so they must be able to seat this table.
  const next = game.deal({
    players,
    rules: rules ?? (start.rules as G["options"]),
    seed,
    emptySeats: start.emptySeats,
  });
  checkThat(
    isSameJson(next.rules, start.rules),
    "options.rules must be those of options.start",
    "options.rules",
  );
  return start;
}

/**
 * Opens a table and makes its first deal. A match is one deal, unless `match` says otherwise. To open a table from a
 * setup, pass the `game` and the `setup` that {@link checkSetup} returned.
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
  partsOf(game);
  checkOptions(options);
  checkSetupFits(game, options);
  const { players, seed = secretSeed(), moves = [], revision = 0 } = options;
  const empty = emptyMatch(players, options.match ?? {});
  const isShortEnough = (empty.deals ?? 0) <= TABLE_LIMITS.deals;
  checkThat(
    isShortEnough,
    `options.match.deals must be at most ${TABLE_LIMITS.deals}`,
    "options.match.deals",
  );

  const start = firstState(game, options, seed, empty.dealer);
  const { dealer, emptySeats = [] } = start;
  const deals = (options.deals ?? []).map((deal) => [...deal]);
  const totals = totalsOf(deals, players);
  checkThat(
    totals.every(Number.isFinite),
    `Each of options.deals must have ${players} numbers`,
    "options.deals",
  );
  const match = {
    ...empty,
    totals,
    played: deals.length,
    dealer,
    ...(emptySeats.length > 0 && { emptySeats }),
  };
  const isUnfinished = !isMatchOver(match) && deals.length < TABLE_LIMITS.deals;
  checkThat(isUnfinished, "options.deals must leave the match unfinished", "options.deals");

  const notes = {
    seed,
    dealsBefore: 0,
    matchTarget: empty.target,
    matchDeals: empty.deals,
    dealtAt: revision,
    restartedAt: revision,
    answered: 0,
    undone: 0,
    ...freshNotes(players),
  };
  const table: Table<G> = {
    format: 2,
    revision,
    state: start,
    match,
    deals,
    emptySeats,
    start,
    moves: "",
    notes,
  };
  checkLength(moves, "invalid-options", "options.moves");
  const { entries, steps } = playThrough(game, start, moves, "options.moves");
  const first = tableAt(table, dealt<G>(start), (draft) => countIfOver(game, start, draft));
  return entries.reduce((opened, entry, i) => afterEntry(game, opened, entry, steps[i]!), first).table;
}
