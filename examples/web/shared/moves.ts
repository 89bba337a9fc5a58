import type { AnyState } from "cardshed";
import type { Aside } from "./asides";
import { distinctName } from "./names";
import { Refused } from "./refused";
import { gameOf } from "./setup";
import { isPlaying, MAX_MOVES, type Table } from "./table";
import { formatterFor } from "./words";

/** The most moves in a row that can be taken back. */
export const MAX_UNDO = 30;

function placeOf({ moves, log }: Table, player: number): Omit<Aside, "type"> {
  return { player, move: moves.length, line: log.length };
}

function penaltyOf(state: AnyState, seat: number): number {
  return state.game === "kings-corner" ? state.players[seat]!.penalty : 0;
}

/** The table after a move, at any length of deal. Checking on the seat's view refuses moves for other seats. */
export function afterMove(table: Table, seat: number | null, untrusted: unknown, substitute: boolean): Table {
  const game = gameOf(table.setup);
  const check = game.checkMove(game.viewFor(table.state, seat), untrusted);
  if (!check.ok) throw new Refused(formatterFor(game).refusal(check));
  const { state, events, reversible } = game.step(table.state, check.move);
  const place = placeOf(table, check.move.player);
  const points = penaltyOf(state, place.player) - penaltyOf(table.state, place.player);
  const asides = [...table.asides];
  if (substitute) asides.push({ type: "substituted", ...place });
  if (points > 0) asides.push({ type: "charged", ...place, points });
  const back = [
    ...(canUndo(table, seat) ? table.undo : []),
    { state: table.state, logLength: table.log.length },
  ];
  return {
    ...table,
    state,
    moves: [...table.moves, check.move],
    asides,
    log: [...table.log, ...events],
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
    asides: table.asides.filter(({ type, line }) => line < logLength || type === "handedOver"),
    fresh: 0,
    undo: table.undo.slice(0, -1),
    revision: table.revision + 1,
  };
}

/** The table after a seat has left the deal. */
export function resign(table: Table, seat: number): Table {
  const { state, events } = gameOf(table.setup).resign(table.state, seat);
  const moves = [...table.moves, { type: "resign", player: seat } as const];
  const log = [...table.log, ...events];
  return { ...table, state, moves, log, fresh: events.length, undo: [], revision: table.revision + 1 };
}

/** The table with someone else in a seat. Under the same name it is the same person, on another device. */
export function handOver(table: Table, seat: number, name: string): Table {
  const from = table.names[seat]!;
  if (name === from) return table;
  const aside: Aside = {
    type: "handedOver",
    ...placeOf(table, seat),
    from,
    withCards: isPlaying(table, seat),
  };
  const names = table.names.with(seat, distinctName(name, table.names.toSpliced(seat, 1)));
  return {
    ...table,
    names,
    asides: [...table.asides, aside],
    fresh: 0,
    undo: [],
    revision: table.revision + 1,
  };
}
