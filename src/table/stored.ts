// The shape of a stored table, and the migration from format 1.

import * as v from "valibot";
import { times } from "../cards/lists";
import type { GameTypes } from "../core/api/types";
import { anything, aSeed } from "../core/validation/arguments";
import { checkFormat, isRecord, readSafely } from "../core/validation/json";
import {
  aNumber,
  fields,
  listOf,
  oneOf,
  type Reader,
  reader,
  type Schema,
  text,
  when,
  whole,
} from "../core/validation/schema";
import { aTarget } from "../frontend/match";
import { MAX_WITHOUT_MOVE } from "./changes";
import { TABLE_LIMITS } from "./limits";
import type { Checkpoint, Table, TableNotes } from "./types";

/** A table whose shape has been checked, but for its states and its score sheet. */
export type StoredTable = Omit<Table<GameTypes>, "state" | "start" | "match"> &
  Record<"state" | "start" | "match", unknown>;

/** The schema of a table's `deals`. */
export function dealsSchema(): Schema<readonly (readonly number[])[]> {
  const { deals } = TABLE_LIMITS;
  return v.pipe(listOf(listOf(aNumber())), v.maxLength(deals, `a list of at most ${deals} deals`));
}

/** The notes that format 2 added, as they are at a table where nobody has left, joined or taken a move back. */
export function freshNotes(
  players: number,
): Pick<TableNotes, "undoneBy" | "seatedAt" | "withoutMove" | "raised"> & { readonly checkpoint: null } {
  const zeros = new Array<number>(players).fill(0);
  return { undoneBy: null, seatedAt: zeros, withoutMove: [], raised: [...zeros], checkpoint: null };
}

const readFormat2: Reader<StoredTable> = /* @__PURE__ */ reader(() => {
  const state = when<GameTypes["state"]>(isRecord, "a state");
  const checkpoint = fields<Checkpoint<GameTypes>>({
    state,
    length: whole(0),
    moveCount: whole(1),
    eventCount: whole(0),
    turnNumber: whole(1),
    movers: listOf(whole(0)),
    checksum: whole(0),
  });
  return fields<StoredTable>({
    format: oneOf([2]),
    revision: whole(0),
    state,
    match: anything(),
    deals: dealsSchema(),
    emptySeats: listOf(whole(0)),
    start: state,
    moves: text(),
    notes: fields<TableNotes>({
      seed: aSeed(),
      dealsBefore: whole(0),
      matchTarget: v.nullable(aTarget()),
      matchDeals: v.nullable(whole(1, TABLE_LIMITS.deals)),
      dealtAt: whole(0),
      restartedAt: whole(0),
      answered: whole(0),
      undone: whole(0),
      undoneBy: v.nullable(whole(0)),
      seatedAt: listOf(whole(0)),
      withoutMove: v.pipe(
        listOf(whole(0)),
        v.maxLength(MAX_WITHOUT_MOVE, `a list of at most ${MAX_WITHOUT_MOVE}`),
      ),
      raised: listOf(aNumber()),
      checkpoint: v.nullable(checkpoint),
    }),
  });
});

function fromFormat1(table: Readonly<Record<string, unknown>>): object {
  const { start, notes } = table;
  const players = isRecord(start) && Array.isArray(start.players) ? start.players.length : 0;
  return {
    ...table,
    format: 2,
    emptySeats: [],
    notes: isRecord(notes) ? { ...notes, ...freshNotes(players) } : notes,
  };
}

/** Checks the shape of a stored table of any format, and returns it in the current one. */
export function readStored(given: unknown): StoredTable {
  return readSafely("invalid-state", "table", () => {
    checkFormat(given, "table", 2);
    return readFormat2(
      isRecord(given) && given.format === 1 ? fromFormat1(given) : given,
      "invalid-state",
      "table",
    );
  });
}

/** What some deals add up to, by seat. A total is `NaN` if a deal has the wrong number of seats. */
export function totalsOf(deals: readonly (readonly number[])[], players: number): number[] {
  return times(players, (seat) =>
    deals.reduce((total, deal) => total + (deal.length === players ? deal[seat]! : Number.NaN), 0),
  );
}
