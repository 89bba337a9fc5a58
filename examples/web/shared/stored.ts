import { checkSetup, parseTable } from "cardshed/table";
import * as v from "valibot";
import { AsideSchema } from "./asides";
import { fromVersion1, fromVersion2 } from "./migrations";
import { ResultSchema } from "./result";
import type { Sitting } from "./sitting";

/** The version of a saved game and of a room's file. Raise it when they change, and go on reading the earlier ones. */
export const VERSION = 3;

const StoredSchema = v.object({
  version: v.literal(VERSION),
  setup: v.unknown(),
  table: v.unknown(),
  names: v.array(v.string()),
  asides: v.array(AsideSchema),
  movedAt: v.array(v.number()),
  playedBy: v.array(v.array(v.string())),
  previous: v.nullable(ResultSchema),
});

/** The version that stored JSON says it has, or 0. */
export function versionOf(json: unknown): number {
  return v.is(v.object({ version: v.number() }), json) ? json.version : 0;
}

/** The sitting in a saved game or a room's file. It trusts none of it, and throws on the first fault. */
export function readSitting(json: unknown): Sitting {
  if (versionOf(json) === 1) return readSitting(fromVersion1(json));
  if (versionOf(json) === 2) return readSitting(fromVersion2(json));
  const { version: _, ...stored } = v.parse(StoredSchema, json);
  const check = checkSetup(stored.setup);
  if (!check.ok) throw new Error(check.issues[0]!.message);
  const table = parseTable(check.game, stored.table);
  const seats = table.state.players.length;
  const { names, movedAt, asides } = stored;
  if (names.length !== seats || movedAt.length !== seats || asides.some(({ player }) => player >= seats))
    throw new Error("The seats do not match the deal");
  return { ...stored, setup: check.setup, table };
}
