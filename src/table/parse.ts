import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { partsOf } from "../core/parts";
import { isSameJson, parseJson } from "../core/validation/json";
import { failAt } from "../errors";
import { checkMatch } from "../frontend/match";
import { readStateAt } from "../frontend/record";
import { loadHistory } from "./checkpoint";
import type { History } from "./history";
import { TABLE_LIMITS } from "./limits";
import { knownHistory, type Opened, tableAt } from "./opened";
import { playsThisDeal } from "./seats";
import { readStored, totalsOf } from "./stored";
import type { Checkpoint, Table } from "./types";

const MAX_MEGABYTES = 4;

function requireThat(holds: boolean, field: string, wanted: string): void {
  if (!holds) failAt("invalid-state", `table.${field}`, `must ${wanted}`);
}

function checkSeats<G extends GameTypes>(table: Table<G>): void {
  const { revision, state, emptySeats, notes } = table;
  const players = state.players.length;
  const isInOrder = emptySeats.every((seat, i) => seat < players && seat > (emptySeats[i - 1] ?? -1));
  requireThat(isInOrder, "emptySeats", "list seats of this table, in order");
  const hasEachSeat = notes.seatedAt.length === players && notes.seatedAt.every((at) => at <= revision);
  requireThat(hasEachSeat, "notes.seatedAt", "have an earlier revision for each seat");
  const agrees = notes.seatedAt.every(
    (at, seat) =>
      at > notes.dealtAt || playsThisDeal(table, seat) !== (state.emptySeats?.includes(seat) ?? false),
  );
  requireThat(agrees, "emptySeats", "agree with the seats that were dealt in");
}

function checkSheet<G extends GameTypes>({ state, match, deals, notes }: Table<G>): void {
  const players = state.players.length;
  requireThat(match.totals.length === players, "match.totals", `have ${players} seats`);
  const addsUp = totalsOf([...deals, notes.raised], players).every(
    (total, seat) => Math.abs(total - match.totals[seat]!) < 1e-6,
  );
  requireThat(addsUp && deals.length === match.played, "deals", "add up to table.match");
  requireThat(
    state.ending === null ? !match.over : match.played > 0,
    "match",
    "count each deal when it ends",
  );
  const hasOneLength = (notes.matchTarget === null) !== (notes.matchDeals === null);
  requireThat(hasOneLength, "notes", "have one of matchTarget and matchDeals");
  // A match that reaches the limit of deals is rewritten as one of that many deals.
  const hasItsLength =
    match.played >= TABLE_LIMITS.deals ||
    (match.target === notes.matchTarget && match.deals === notes.matchDeals);
  requireThat(hasItsLength, "match", "have the length that table.notes give it");
  requireThat(
    state.ending !== null || match.dealer === state.dealer,
    "match.dealer",
    "be this deal's dealer",
  );
}

function checkRevisions<G extends GameTypes>({ revision, notes }: Table<G>, { moveCount }: History<G>): void {
  const { dealtAt, restartedAt, withoutMove, answered } = notes;
  const entries = revision - restartedAt - withoutMove.length;
  const isInOrder = withoutMove.every((at, i) => at > (withoutMove[i - 1] ?? restartedAt) && at <= revision);
  // If nothing has restarted the log since the deal, each of its entries has a revision of its own.
  const matchesMoves = dealtAt === restartedAt ? entries === moveCount : entries >= 0 && entries <= moveCount;
  requireThat(
    dealtAt <= restartedAt && isInOrder && matchesMoves,
    "revision",
    "agree with table.moves and table.notes",
  );
  requireThat(answered <= moveCount, "notes.answered", "be at most the number of moves");
}

function check<G extends GameTypes>(game: Game<G>, given: unknown): Opened<G> {
  const stored = readStored(given);
  const start = readStateAt(game, stored.start, "table.start");
  const state = readStateAt(game, stored.state, "table.state");
  const history = loadHistory<G>(game, start, stored.moves, stored.notes.checkpoint as Checkpoint<G> | null);
  requireThat(isSameJson(state, history.state), "state", "be where table.moves lead from table.start");

  // The stored checkpoint is the caller's own object, and may be wrong, so it is made again.
  const table = {
    ...stored,
    start,
    state,
    match: checkMatch(stored.match),
    notes: { ...stored.notes, checkpoint: null },
  };
  checkSeats(table);
  checkSheet(table);
  checkRevisions(table, history);
  return tableAt<G>(table, history);
}

/** A table with its history. One that the library made passes at once, and any other copy is checked. */
export function readTable<G extends GameTypes>(game: Game<G>, given: unknown): Opened<G> {
  const { read } = partsOf(game);
  const history = knownHistory<G>(given);
  if (history === undefined) return check(game, given);
  // This refuses the table of another game, or of other variants.
  read.state(history.state);
  return { table: given as Table<G>, history };
}

/**
 * Loads a stored table from parsed JSON, or from text of at most 4 MB. If the table is damaged, it throws
 * `invalid-state` with a `path`. The other functions accept a stored copy too, but check it each time that they get
 * it, so parse it once if you call several of them.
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
