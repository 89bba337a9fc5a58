// The changes that a table goes through. Callers have checked that each is allowed.
import { freeze } from "immer";
import { settled } from "../frontend/match";
import {
  createMatch,
  type Game,
  type GameTypes,
  type Match,
  type RecordEntry,
  recordDeal,
  type Seed,
  type Step,
} from "../index";
import { dealt, extended, type History } from "./history";
import { TABLE_LIMITS } from "./limits";
import type { Table, TableNotes } from "./types";

/** A table with its history. */
export interface Opened<G extends GameTypes> {
  readonly table: Table<G>;
  readonly history: History<G>;
}

/** The history of each table that this module made. Such a table needs no further checks. */
const histories = /* @__PURE__ */ new WeakMap<object, unknown>();

/** The history of a table, if this module made it. */
export function knownHistory<G extends GameTypes>(table: unknown): History<G> | undefined {
  return histories.get(table as object) as History<G> | undefined;
}

/** Finishes a table at the end of a history. */
export function tableAt<G extends GameTypes>(
  history: History<G>,
  { revision, match, deals, start, notes }: Omit<Table<G>, "format" | "state" | "moves">,
): Opened<G> {
  const table = freeze<Table<G>>(
    { format: 1, revision, state: history.state, match, deals, start, moves: history.text, notes },
    true,
  );
  histories.set(table, history);
  return { table, history };
}

/** The seed of a table's deal. The first has the table's own, so that it is the one that `deal` gives. */
export function seedOf({ seed, dealsBefore }: Pick<TableNotes, "seed" | "dealsBefore">): Seed {
  return dealsBefore === 0 ? seed : `${seed}/deal/${dealsBefore}`;
}

/** The sheet, ended if it has had the most deals that a match may have. */
function withinLimit(match: Match): Match {
  const { over, played } = match;
  return over || played < TABLE_LIMITS.deals ? match : settled({ ...match, target: null, deals: played });
}

/** The score sheet and its deals, with this state counted if it is finished. */
export function counted<G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
  { match: before, deals }: Pick<Table<G>, "match" | "deals">,
): Pick<Table<G>, "match" | "deals"> {
  if (state.ending === null) return { match: before, deals };
  const match = withinLimit(recordDeal(before, game.score(state)));
  return { match, deals: [...deals, match.totals.map((total, seat) => total - before.totals[seat]!)] };
}

/** The table after a move or a resignation. */
export function afterEntry<G extends GameTypes>(
  game: Game<G>,
  { table, history }: Opened<G>,
  entry: RecordEntry<G>,
  step: Step<G>,
): Opened<G> {
  const answered = history.entry?.player === entry.player ? table.notes.answered : history.moveCount;
  return tableAt(extended(game, history, entry, step), {
    ...counted(game, step.state, table),
    revision: table.revision + 1,
    start: table.start,
    notes: { ...table.notes, answered, undone: 0 },
  });
}

/** The table with its last move taken back. */
export function afterUndo<G extends GameTypes>({ table, history }: Opened<G>): Opened<G> {
  const revision = table.revision + 1;
  const notes = { ...table.notes, restartedAt: revision, undone: table.notes.undone + 1 };
  return tableAt(history.before!, { ...table, revision, notes });
}

/** The table with the next deal of its match, or the first of a new one. The deal passes on between matches too. */
export function afterDeal<G extends GameTypes>(game: Game<G>, table: Table<G>): Opened<G> {
  const { over, dealer, count, nextDealer, totals } = table.match;
  const revision = table.revision + 1;
  const notes = {
    ...table.notes,
    dealsBefore: table.notes.dealsBefore + 1,
    dealtAt: revision,
    restartedAt: revision,
    answered: 0,
    undone: 0,
  };
  const players = totals.length;
  const length = notes.matchTarget === null ? { deals: notes.matchDeals! } : { target: notes.matchTarget };
  const start = game.deal({ players, rules: table.start.rules as G["options"], dealer, seed: seedOf(notes) });
  return tableAt(dealt<G>(start), {
    revision,
    match: over ? createMatch({ players, dealer, count, nextDealer, ...length }) : table.match,
    deals: over ? [] : table.deals,
    start,
    notes,
  });
}
