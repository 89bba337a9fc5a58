import type { AnyView, Match, SafeEvent } from "cardshed";
import type { Either } from "./games";
import { canUndo } from "./moves";
import { type Result, resultOf } from "./result";
import { gameOf } from "./setup";
import { isFinished, isPlaying, scoresOf, sheets, type Table } from "./table";

const LOG_LINES = 80;

/** What one seat, or a spectator, may know of a {@link Table}. */
export interface Snapshot
  extends Pick<Table, "setup" | "names" | "previous" | "asides" | "fresh" | "revision"> {
  readonly view: AnyView;
  /** The end of the log, and how many lines came before it. */
  readonly log: readonly SafeEvent<Either>[];
  readonly logOffset: number;
  readonly match: Match;
  /** What each finished deal added to the match's totals. */
  readonly deals: readonly (readonly number[])[];
  /** How this deal ended; `null` while it goes on. */
  readonly result: Result | null;
  /** The whole deal, hidden cards and all, once it is over. */
  readonly played: Pick<Table, "start" | "moves"> | null;
  /** The seats for which a substitute moved in their latest turn. */
  readonly substituted: readonly number[];
  /** The seats that have cards in a deal that is going on. */
  readonly playing: readonly number[];
  readonly canUndo: boolean;
}

function wasSubstituted({ moves, asides }: Table, seat: number): boolean {
  const last = moves.findLastIndex(({ player }) => player === seat);
  const before = moves.findLastIndex(({ player }, i) => i < last && player !== seat);
  return asides.some(({ type, move }) => type === "substituted" && move > before && move <= last);
}

/** What a seat may know, or with `null` a spectator. */
export function snapshotFor(table: Table, seat: number | null): Snapshot {
  const { setup, names, previous, fresh, revision, moves } = table;
  const game = gameOf(setup);
  const logOffset = Math.max(0, table.log.length - LOG_LINES);
  const all = sheets(setup, scoresOf(table));
  const match = all.at(-1)!;
  return {
    ...{ setup, names, previous, fresh, revision, logOffset, match },
    view: game.viewFor(table.state, seat),
    log: game.eventsFor(table.log.slice(logOffset), seat),
    // A charge would tell the others of a king.
    asides: table.asides.filter(({ type, player }) => type !== "charged" || player === seat),
    deals: all.slice(1).map(({ totals }, i) => totals.map((total, at) => total - all[i]!.totals[at]!)),
    result: isFinished(table) ? resultOf(table, match) : null,
    played: table.state.phase === "over" ? { start: table.start, moves } : null,
    substituted: [...names.keys()].filter((at) => wasSubstituted(table, at)),
    playing: [...names.keys()].filter((at) => isPlaying(table, at)),
    canUndo: canUndo(table, seat),
  };
}
