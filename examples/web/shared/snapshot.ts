import { snapshotFor, type Snapshot as TableSnapshot } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import { firstOwnMove } from "./asides";
import type { Either } from "./games";
import { type Result, resultOf } from "./result";
import { playersByDeal, type Sitting, seatsPlaying } from "./sitting";

/** Each snapshot has the end of the log, so that a page needs nothing from earlier ones. */
const LOG_LINES = 80;

/** What one seat, or a spectator, may know of a {@link Sitting}. */
export interface Snapshot extends TableSnapshot<Either>, Omit<Sitting, "table"> {
  /** How this deal ended; `null` while it goes on. */
  readonly result: Result | null;
  /** The seats that have cards in a deal that is going on. */
  readonly playing: readonly number[];
}

/** What a seat may know, or with `null` a spectator. */
export function snapshotOf(sitting: Sitting, seat: number | null): Snapshot {
  const { setup, table, names, asides, movedAt, previous } = sitting;
  const snapshot = snapshotFor(gameFor(table.state), table, seat, { since: table.revision - LOG_LINES });
  const events = snapshot.events.slice(-LOG_LINES);
  return {
    ...snapshot,
    ...{ setup, names, movedAt, previous, events },
    eventsBefore: snapshot.eventsBefore + snapshot.events.length - events.length,
    // A charge would tell the others of a king, and is no news for whoever takes the seat later.
    asides: asides.filter(
      ({ type, player, move }) =>
        type !== "charged" || (player === seat && move >= firstOwnMove(asides, seat)),
    ),
    playedBy: playersByDeal(sitting),
    result: snapshot.finished ? resultOf(sitting) : null,
    playing: seatsPlaying(sitting),
  };
}
