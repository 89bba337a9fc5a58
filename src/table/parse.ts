import { partsOf } from "../core/parts";
import { anything, aSeed } from "../core/validation/arguments";
import { checkFormat, copyJson, isRecord, isSameJson, parseJson, reading } from "../core/validation/json";
import { fields, oneOf, orNull, type Reader, reader, text, when, whole } from "../core/validation/schema";
import { CardshedError, failAt } from "../errors";
import { checkMatch } from "../frontend/match";
import { checkLength, parseEntry, playThrough, readStateAt } from "../frontend/record";
import type { Game, GameTypes } from "../index";
import { knownHistory, type Opened, tableAt } from "./changes";
import { dealt, extended, type History, linesOf } from "./history";
import { TABLE_LIMITS } from "./limits";
import { dealsSchema, totalsOf } from "./open";
import type { Table, TableNotes } from "./types";

const MAX_MEGABYTES = 4;

type Stored = Omit<Table<GameTypes>, "state" | "start" | "match"> &
  Record<"state" | "start" | "match", unknown>;

const readStored: Reader<Stored> = /* @__PURE__ */ reader(() =>
  fields<Stored>({
    format: oneOf([1]),
    revision: whole(0),
    state: when(isRecord, "a state"),
    match: anything(),
    deals: dealsSchema(),
    start: when(isRecord, "a state"),
    moves: text(),
    notes: fields<TableNotes>({
      seed: aSeed(),
      dealsBefore: whole(0),
      matchTarget: orNull(
        when((target) => Number.isFinite(target) && (target as number) > 0, "a number above 0"),
      ),
      matchDeals: orNull(whole(1, TABLE_LIMITS.deals)),
      dealtAt: whole(0),
      restartedAt: whole(0),
      answered: whole(0),
      undone: whole(0),
    }),
  }),
);

function requireThat(holds: boolean, field: string, wanted: string): void {
  if (!holds) failAt("invalid-state", `table.${field}`, `must ${wanted}`);
}

function replayed<G extends GameTypes>(game: Game<G>, start: G["state"], moves: string): History<G> {
  const lines = linesOf(moves);
  checkLength(lines, "invalid-state", "table.moves");
  try {
    const { entries, steps } = playThrough(game, start, lines, "table.moves", (line) =>
      parseEntry(game, line),
    );
    return entries.reduce((history, entry, i) => extended(game, history, entry, steps[i]!), dealt<G>(start));
  } catch (cause) {
    if (!(cause instanceof CardshedError)) throw cause;
    // A server must not take a damaged table for a player's bad move.
    throw new CardshedError("invalid-state", cause.message, { cause, path: "table.moves" });
  }
}

function check<G extends GameTypes>(game: Game<G>, given: unknown): Opened<G> {
  const stored = reading("invalid-state", "table", () => {
    checkFormat(given, "table");
    return readStored(given, "invalid-state", "table");
  });
  const { revision, notes } = stored;
  const start = readStateAt(game, stored.start, "table.start");
  const state = readStateAt(game, stored.state, "table.state");
  const history = replayed(game, start, stored.moves);
  requireThat(isSameJson(state, history.state), "state", "be where table.moves lead from table.start");

  const match = checkMatch(stored.match);
  const deals = copyJson(stored.deals, "invalid-state", "table.deals") as number[][];
  const players = start.players.length;
  requireThat(match.totals.length === players, "match.totals", `have ${players} seats`);
  const addsUp = totalsOf(deals, players).every(
    (total, seat) => Math.abs(total - match.totals[seat]!) < 1e-6,
  );
  requireThat(addsUp && deals.length === match.played, "deals", "add up to table.match");
  requireThat(
    state.ending === null ? !match.over : match.played > 0,
    "match",
    "count each deal when it ends",
  );

  requireThat(
    (notes.matchTarget === null) !== (notes.matchDeals === null),
    "notes",
    "have one of matchTarget and matchDeals",
  );
  const sinceRestart = revision - notes.restartedAt;
  const inOrder =
    notes.dealtAt <= notes.restartedAt && sinceRestart >= 0 && sinceRestart <= history.moveCount;
  requireThat(inOrder, "revision", "agree with table.moves and table.notes");
  requireThat(notes.answered <= history.moveCount, "notes.answered", "be at most the number of moves");
  return tableAt(history, { revision, match, deals, start, notes });
}

/** A table with its history. One that the library made passes at once, and a copy is checked by playing it through. */
export function readTable<G extends GameTypes>(game: Game<G>, given: unknown): Opened<G> {
  const { read } = partsOf(game);
  const history = knownHistory<G>(given);
  if (history === undefined) return check(game, given);
  // This refuses the table of another game, or of other variants.
  read.state(history.state);
  return { table: given as Table<G>, history };
}

/**
 * Checks a stored table, as parsed JSON or as text of at most 4 MB, by playing its deal through. A damaged one is
 * `invalid-state`, with a `path`. The other functions check a copy in the same way each time that they get it, so
 * parse it once if you call several.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { openTable, parseTable } from "cardshed/table";
 *
 * const saved = JSON.stringify(openTable(palace, { players: 2 }));
 * console.log(parseTable(palace, saved).revision); // 0
 * ```
 */
export function parseTable<G extends GameTypes>(game: Game<G>, jsonOrText: unknown): Table<G> {
  return readTable(game, parseJson(jsonOrText, MAX_MEGABYTES)).table;
}
