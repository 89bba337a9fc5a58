import { parseTable } from "cardshed/table";
import * as v from "valibot";
import { AsideSchema } from "./asides";
import { Refused } from "./refused";
import { ResultSchema } from "./result";
import { gameOf, problemWith, SetupSchema } from "./setup";
import type { Sitting } from "./sitting";
import { fromVersion1 } from "./version-1";

/** The version of a saved game and of a room's file. Raise it when they change, and go on reading the earlier ones. */
export const VERSION = 2;

const StoredSchema = v.object({
  version: v.literal(VERSION),
  setup: SetupSchema,
  table: v.unknown(),
  names: v.array(v.string()),
  asides: v.array(AsideSchema),
  previous: v.nullable(ResultSchema),
});

/** Whether stored JSON says that its format is later than this program's. */
export function isNewer(json: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json);
}

function fromLatest(json: unknown): Sitting {
  const { setup, table, names, asides, previous } = v.parse(StoredSchema, json);
  return { setup, table: parseTable(gameOf(setup), table), names, asides, previous };
}

/** The sitting in a saved game or a room's file. It trusts none of it, and throws on the first fault. */
export function readSitting(json: unknown): Sitting {
  const sitting = v.is(v.object({ version: v.literal(1) }), json) ? fromVersion1(json) : fromLatest(json);
  const { setup, table, names, asides } = sitting;
  const problem = problemWith(setup);
  if (problem) throw new Refused(problem);
  const sizes = [names.length, table.state.players.length];
  if (sizes.some((size) => size !== setup.players) || asides.some(({ player }) => player >= setup.players))
    throw new Refused("The seats do not match the deal");
  return sitting;
}
