import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes, SeatView } from "../core/api/types";
import { partsOf } from "../core/parts";
import { concealEvents } from "../core/state/safe-events";
import { anything, optionsCheck } from "../core/validation/arguments";
import { isCalledOff, isFinished, latest, linesOf } from "./history";
import { readTable } from "./parse";
import { whyNoNextDeal, whyNoUndo } from "./refusals";
import { playsThisDeal } from "./seats";
import { entriesSince } from "./stale";
import type { Snapshot, Table } from "./types";

/** What {@link snapshotFor} takes last. */
export interface SnapshotOptions {
  /** The revision that the client has. It may come from the client, because a value that this deal never had only causes a restart. */
  readonly since?: unknown;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({ since: anything() }));

/**
 * Returns all that a seat may know of a table, as JSON that is safe to send to that seat. Its `events` are those
 * after the revision `since`. If there is no `since`, or an undo or a new deal has come since then, they are all the
 * events of this deal, and `restart` is true.
 *
 * @example
 * ```ts
 * import { type Palace, palace, type SafeEvent } from "cardshed";
 * import { openTable, snapshotFor } from "cardshed/table";
 *
 * let log: readonly SafeEvent<Palace>[] = [];
 * const { events, restart } = snapshotFor(palace, openTable(palace, { players: 2 }), 0, {
 *   since: 0,
 * });
 * log = restart ? events : [...log, ...events];
 * ```
 */
export function snapshotFor<G extends GameTypes>(
  game: Game<G>,
  table: Table<NoInfer<G>>,
  seat: number,
  options?: SnapshotOptions,
): Snapshot<G> & { readonly view: SeatView<G> };
/** Pass `null` as the seat for a spectator. */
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
  const { revision, state, match, deals, emptySeats } = table;
  const view = game.viewFor(state, seat);
  const recent = entriesSince(opened, options.since);
  const events = (recent ?? latest(history, Infinity)).flatMap((made) => made.events);
  // Whoever takes over a seat must not learn what its last player drew, or passed to another hand.
  const seesAs = seat !== null && playsThisDeal(table, seat) ? seat : null;
  const finished = isFinished(history);
  const undoRefusal = whyNoUndo(game, opened, seat) ?? null;
  return freeze(
    {
      revision,
      view,
      events: concealEvents<G>(events, seat, seesAs),
      restart: recent === undefined,
      eventsBefore: history.eventCount - events.length,
      moveCount: history.moveCount,
      turnNumber: history.turnNumber,
      match,
      deals,
      emptySeats,
      finished,
      calledOff: isCalledOff(history),
      record: finished ? { format: 1, start: table.start, moves: linesOf(table.moves) } : null,
      canUndo: undoRefusal === null,
      whyNoUndo: undoRefusal,
      whyNoNextDeal: whyNoNextDeal(game, opened) ?? null,
      mayJumpIn: finished ? [] : [...partsOf(game).legality.mayAct(state)],
    },
    true,
  );
}
