import { type AnyState, createMatch, type Match, type RecordEntry, recordDeal, type Score } from "cardshed";
import type { Aside } from "./asides";
import type { Either } from "./games";
import { Refused } from "./refused";
import { type Result, resultOf } from "./result";
import { gameOf, type Setup } from "./setup";

/** The most moves in a deal. House rules can let a deal go round for ever, and each move is kept. */
export const MAX_MOVES = 10_000;

/** The most deals in a match. */
export const MAX_DEALS = 200;

/** A match in progress, hidden cards and all. Players only ever get a snapshot of it. */
export interface Table {
  readonly setup: Setup;
  readonly names: readonly string[];
  /** The scores of this match's deals before this one. */
  readonly earlier: readonly Score[];
  /** How the deal before this one ended, even if it was in another match. */
  readonly previous: Result | null;
  /** This deal as it was dealt, and the moves and resignations that lead from there to `state`. */
  readonly start: AnyState;
  readonly moves: readonly RecordEntry<Either>[];
  readonly asides: readonly Aside[];
  readonly state: AnyState;
  readonly log: readonly Either["event"][];
  /** How many events at the end of the log have only just happened. */
  readonly fresh: number;
  /** Where the last mover can go back to, oldest first. */
  readonly undo: readonly { readonly state: AnyState; readonly logLength: number }[];
  /** Grows with every change. */
  readonly revision: number;
}

/** The score sheet of a match before any deal, and after each of these. */
export function sheets({ players, length, count, nextDealer }: Setup, scores: readonly Score[]): Match[] {
  const all = [createMatch({ players, count, nextDealer, ...length })];
  for (const deal of scores) all.push(recordDeal(all.at(-1)!, deal));
  return all;
}

/** The scores of the match's finished deals. */
export function scoresOf({ setup, earlier, state }: Table): readonly Score[] {
  const current = gameOf(setup).score(state);
  return current.over ? [...earlier, current] : earlier;
}

/** A table on which a deal is about to be played. */
export function tableAt(setup: Setup, earlier: readonly Score[], start: AnyState): Table {
  const names = start.players.map((_, seat) => `Seat ${seat + 1}`);
  const unplayed = { moves: [], asides: [], log: [], fresh: 0, undo: [], revision: 0 };
  return { setup, names, earlier, previous: null, start, state: start, ...unplayed };
}

/** Shuffles and deals. There is no seed, since whoever guessed it would know every card. */
export function openTable(setup: Setup, earlier: readonly Score[] = []): Table {
  const { players, rules } = setup;
  const { dealer } = sheets(setup, earlier).at(-1)!;
  return tableAt(setup, earlier, gameOf(setup).deal({ players, rules, dealer }));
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

/** A new match for these seats alone. */
export function dealSmaller(table: Table, seats: readonly number[]): Table {
  const { previous, revision } = dealAgain(table);
  return { ...openTable({ ...table.setup, players: seats.length }), previous, revision };
}

/** Whether a seat has cards in a deal that is going on. */
export function isPlaying(table: Table, seat: number): boolean {
  const { state } = table;
  const gone =
    state.resigned?.some(({ player }) => player === seat) ||
    (state.game === "palace" && state.out.includes(seat));
  return !isFinished(table) && !gone;
}
