import { freeze } from "immer";
import { partsOf } from "../core/parts";
import { isIndex } from "../core/seats";
import { concealEvents } from "../core/state/safe-events";
import { anything, optionsCheck } from "../core/validation/arguments";
import type { Game, GameTypes, SeatView } from "../index";
import { isCalledOff, isFinished, latest, linesOf } from "./history";
import { readTable } from "./parse";
import { whyNoUndo } from "./refusals";
import type { Snapshot, Table } from "./types";

/** What {@link snapshotFor} takes last. */
export interface SnapshotOptions {
  /** The revision that the client has. It may come from the client: one that this deal never had gives a restart. */
  readonly since?: unknown;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ since: anything() }));

/**
 * All that a seat may know of a table. Its `events` are those after revision `since`. If there is no `since`, or an
 * undo or a new deal lies between, they are all of this deal's and `restart` is true.
 *
 * @example
 * ```ts
 * import { type Palace, palace, type SafeEvent } from "cardshed";
 * import { openTable, snapshotFor } from "cardshed/table";
 *
 * let log: readonly SafeEvent<Palace>[] = [];
 * const { events, restart } = snapshotFor(palace, openTable(palace, { players: 2 }), 0, { since: 0 });
 * log = restart ? events : [...log, ...events];
 * ```
 */
export function snapshotFor<G extends GameTypes>(
  game: Game<G>,
  table: Table<NoInfer<G>>,
  seat: number,
  options?: SnapshotOptions,
): Snapshot<G> & { readonly view: SeatView<G> };
/** The same for a seat or, with `null`, a spectator. */
export function snapshotFor<G extends GameTypes>(
  game: Game<G>,
  table: Table<NoInfer<G>>,
  seat: number | null,
  options?: SnapshotOptions,
): Snapshot<G>;
export function snapshotFor<G extends GameTypes>(
  game: Game<G>,
  given: Table<G>,
  seat: number | null,
  options: SnapshotOptions = {},
): Snapshot<G> {
  const opened = readTable(game, given);
  checkOptions(options);
  const { table, history } = opened;
  const { revision, state, match, deals } = table;
  const view = game.viewFor(state, seat);
  const { since } = options;
  const restart = !isIndex(since, revision + 1) || since < table.notes.restartedAt;
  const events = latest(history, restart ? Infinity : revision - since).flatMap((point) => point.events);
  const finished = isFinished(history);
  const undoRefusal = whyNoUndo(game, opened, seat) ?? null;
  return freeze(
    {
      revision,
      view,
      events: concealEvents<G>(events, seat),
      restart,
      eventsBefore: history.eventCount - events.length,
      moveCount: history.moveCount,
      match,
      deals,
      finished,
      calledOff: isCalledOff(history),
      record: finished ? { format: 1, start: table.start, moves: linesOf(table.moves) } : null,
      canUndo: undoRefusal === null,
      whyNoUndo: undoRefusal,
      mayJumpIn: finished ? [] : [...partsOf(game).legality.mayAct(state)],
    },
    true,
  );
}
