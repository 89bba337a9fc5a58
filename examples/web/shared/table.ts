import {
  type AnyState,
  type AnyView,
  createMatch,
  type Match,
  recordDeal,
  type SafeEvent,
  type Score,
  score,
} from "cardshed";
import { type Either, KITS } from "./games";
import { Refused } from "./refused";
import type { Setup } from "./setup";

const LOG_LINES = 80;

/** A match in progress, hidden cards and all. Players only ever get a {@link Snapshot} of it. */
export interface Table {
  readonly setup: Setup;
  /** The scores of the deals before this one. */
  readonly earlier: readonly Score[];
  /** This deal as it was dealt, and the moves that lead from there to `state`. */
  readonly start: AnyState;
  readonly moves: readonly Either["move"][];
  readonly state: AnyState;
  readonly log: readonly Either["event"][];
  /** How many events at the end of the log have only just happened. */
  readonly fresh: number;
  /** The table before the last move, if that move can be taken back. */
  readonly before: Table | null;
  /** Grows with every change. */
  readonly revision: number;
}

/** What one seat, or a spectator, may know of a {@link Table}. */
export interface Snapshot extends Pick<Table, "fresh" | "revision"> {
  readonly view: AnyView;
  /** The end of the log, and how many events came before it. */
  readonly log: readonly SafeEvent<Either>[];
  readonly logOffset: number;
  readonly match: Match;
  readonly canUndo: boolean;
}

function sheet({ players, length }: Setup, scores: readonly Score[]): Match {
  return scores.reduce(recordDeal, createMatch({ players, ...length }));
}

function scoresOf({ earlier, state }: Table): readonly Score[] {
  const current = score(state);
  return current.over ? [...earlier, current] : earlier;
}

/** A table on which a deal is about to be played. */
export function tableAt(setup: Setup, earlier: readonly Score[], start: AnyState): Table {
  return { setup, earlier, start, moves: [], state: start, log: [], fresh: 0, before: null, revision: 0 };
}

/** Shuffles and deals. There is no seed, since whoever guessed it would know every card. */
export function openTable(setup: Setup, earlier: readonly Score[] = []): Table {
  const { game, players, rules } = setup;
  const { dealer } = sheet(setup, earlier);
  return tableAt(setup, earlier, KITS[game].game.deal({ players, rules, dealer }));
}

/** The next deal of the match, or the first of a new one. */
export function dealAgain(table: Table): Table {
  if (!score(table.state).over) throw new Refused("This deal is not over yet");
  const scores = scoresOf(table);
  const next = openTable(table.setup, sheet(table.setup, scores).over ? [] : scores);
  return { ...next, revision: table.revision + 1 };
}

/** The table after a seat's move. Checking on that seat's view refuses moves for any other seat. */
export function makeMove(table: Table, seat: number | null, untrusted: unknown): Table {
  const { game } = KITS[table.setup.game];
  const check = game.checkMove(game.viewFor(table.state, seat), untrusted);
  if (!check.ok) throw new Refused(check.message);
  const { state, events, reversible } = game.step(table.state, check.move);
  return {
    ...table,
    state,
    moves: [...table.moves, check.move],
    log: [...table.log, ...events],
    fresh: events.length,
    before: reversible ? table : null,
    revision: table.revision + 1,
  };
}

/** Once another seat has answered, a move stays: the answer says something about their cards. */
function undone(table: Table, seat: number | null): Table | null {
  return table.moves.at(-1)?.player === seat ? table.before : null;
}

/** The table with a seat's last move taken back. */
export function undoMove(table: Table, seat: number | null): Table {
  const before = undone(table, seat);
  if (!before)
    throw new Refused("A move can be taken back only if it revealed nothing and nobody has answered");
  return { ...before, fresh: 0, revision: table.revision + 1 };
}

/** What a seat may know, or with `null` a spectator. */
export function snapshotFor(table: Table, seat: number | null): Snapshot {
  const { game } = KITS[table.setup.game];
  const logOffset = Math.max(0, table.log.length - LOG_LINES);
  return {
    view: game.viewFor(table.state, seat),
    log: game.eventsFor(table.log.slice(logOffset), seat),
    logOffset,
    fresh: table.fresh,
    revision: table.revision,
    match: sheet(table.setup, scoresOf(table)),
    canUndo: undone(table, seat) !== null,
  };
}
