import { type AnyState, createMatch, type Match, recordDeal, type Score, score } from "cardshed";
import { type Either, KITS } from "./games";
import { Refused } from "./refused";
import { type Result, resultOf } from "./result";
import type { Setup } from "./setup";

/** The most moves in a deal. House rules can let a deal go round for ever, and each move is kept. */
export const MAX_MOVES = 10_000;

/** The most deals in a match. */
export const MAX_DEALS = 200;

/** The most moves in a row that can be taken back. */
export const MAX_UNDO = 30;

/** A line of the log: an event, or word that a seat's bot did not choose the move that follows. */
export type Line<Event> = Event | { readonly type: "substituted"; readonly player: number };

/** A match in progress, hidden cards and all. Players only ever get a snapshot of it. */
export interface Table {
  readonly setup: Setup;
  readonly names: readonly string[];
  /** The scores of this match's deals before this one. */
  readonly earlier: readonly Score[];
  /** How the deal before this one ended, even if it was in another match. */
  readonly previous: Result | null;
  /** This deal as it was dealt, and the moves that lead from there to `state`. */
  readonly start: AnyState;
  readonly moves: readonly Either["move"][];
  /** The indexes of the moves that a substitute made for a bot. */
  readonly substituted: readonly number[];
  readonly state: AnyState;
  readonly log: readonly Line<Either["event"]>[];
  /** How many events at the end of the log have only just happened. */
  readonly fresh: number;
  /** Where the last mover can go back to, oldest first. */
  readonly undo: readonly { readonly state: AnyState; readonly logLength: number }[];
  /** Grows with every change. */
  readonly revision: number;
}

/** The score sheet of a match before any deal, and after each of these. */
export function sheets({ players, length }: Setup, scores: readonly Score[]): Match[] {
  const all = [createMatch({ players, ...length })];
  for (const deal of scores) all.push(recordDeal(all.at(-1)!, deal));
  return all;
}

/** The scores of the match's finished deals. */
export function scoresOf({ earlier, state }: Table): readonly Score[] {
  const current = score(state);
  return current.over ? [...earlier, current] : earlier;
}

/** A table on which a deal is about to be played. */
export function tableAt(setup: Setup, earlier: readonly Score[], start: AnyState): Table {
  const names = start.players.map((_, seat) => `Seat ${seat + 1}`);
  const unplayed = { moves: [], substituted: [], log: [], fresh: 0, undo: [], revision: 0 };
  return { setup, names, earlier, previous: null, start, state: start, ...unplayed };
}

/** Shuffles and deals. There is no seed, since whoever guessed it would know every card. */
export function openTable(setup: Setup, earlier: readonly Score[] = []): Table {
  const { game, players, rules } = setup;
  const { dealer } = sheets(setup, earlier).at(-1)!;
  return tableAt(setup, earlier, KITS[game].game.deal({ players, rules, dealer }));
}

/** Whether the deal has ended, or has been called off for its length. */
export function isFinished({ state, moves }: Table): boolean {
  return state.phase === "over" || moves.length >= MAX_MOVES;
}

/** The next deal of the match, or the first of a new one. A deal that was called off scores nothing. */
export function dealAgain(table: Table): Table {
  if (!isFinished(table)) throw new Refused("This deal is not over yet");
  const scores = scoresOf(table);
  const match = sheets(table.setup, scores).at(-1)!;
  const next = openTable(table.setup, match.over || match.played >= MAX_DEALS ? [] : scores);
  return { ...next, names: table.names, previous: resultOf(table, match), revision: table.revision + 1 };
}

/** The table after a move, at any length of deal. Checking on the seat's view refuses moves for other seats. */
export function afterMove(table: Table, seat: number | null, untrusted: unknown, substitute: boolean): Table {
  const { game } = KITS[table.setup.game];
  const check = game.checkMove(game.viewFor(table.state, seat), untrusted);
  if (!check.ok) throw new Refused(check.message);
  const { state, events, reversible } = game.step(table.state, check.move);
  const note = substitute ? [{ type: "substituted", player: check.move.player } as const] : [];
  const back = [
    ...(canUndo(table, seat) ? table.undo : []),
    { state: table.state, logLength: table.log.length },
  ];
  return {
    ...table,
    state,
    moves: [...table.moves, check.move],
    substituted: substitute ? [...table.substituted, table.moves.length] : table.substituted,
    log: [...table.log, ...note, ...events],
    fresh: events.length,
    undo: reversible && !substitute ? back.slice(-MAX_UNDO) : [],
    revision: table.revision + 1,
  };
}

/** The table after a seat's move. `substitute` says that the seat's own bot did not choose it. */
export function makeMove(table: Table, seat: number | null, untrusted: unknown, substitute = false): Table {
  if (table.moves.length >= MAX_MOVES) throw new Refused(`The deal was called off after ${MAX_MOVES} moves`);
  return afterMove(table, seat, untrusted, substitute);
}

/** Once another seat has answered, a move stays: the answer says something about their cards. */
export function canUndo({ moves, undo }: Table, seat: number | null): boolean {
  return undo.length > 0 && moves.at(-1)?.player === seat;
}

/** The table with a seat's last move taken back. */
export function undoMove(table: Table, seat: number | null): Table {
  if (!canUndo(table, seat))
    throw new Refused("A move can be taken back only if it revealed nothing and nobody has answered");
  const { state, logLength } = table.undo.at(-1)!;
  return {
    ...table,
    state,
    moves: table.moves.slice(0, -1),
    log: table.log.slice(0, logLength),
    fresh: 0,
    undo: table.undo.slice(0, -1),
    revision: table.revision + 1,
  };
}

/** Whether a seat has cards in a deal that is going on. */
export function isPlaying(table: Table, seat: number): boolean {
  return !isFinished(table) && seat >= 0;
}

export function resign(table: Table, _seat: number): Table {
  return table;
}

/** The table with someone else playing a seat's cards. */
export function handOver(table: Table, seat: number, name: string): Table {
  return { ...table, names: table.names.with(seat, name), fresh: 0, undo: [], revision: table.revision + 1 };
}
