import type { Score } from "cardshed";
import * as v from "valibot";
import { AsideSchema } from "./asides";
import { afterMove, resign } from "./moves";
import { ResultSchema } from "./result";
import { gameOf, SetupSchema } from "./setup";
import { openTable, scoresOf, sheets, type Table, tableAt } from "./table";

/** The fields that a table has in a saved game and in a room's file. */
export const StoredTableSchema = v.object({
  setup: SetupSchema,
  earlier: v.array(v.unknown()),
  previous: v.optional(ResultSchema),
  start: v.unknown(),
  moves: v.array(v.looseObject({ player: v.number() })),
  substituted: v.optional(v.array(v.number()), []),
  asides: v.optional(v.array(AsideSchema)),
});

/** A table to be written as JSON: the deal and the moves. The state, the log and undo follow from those. */
export function storeTable({ setup, earlier, previous, start, moves, asides }: Table): object {
  return {
    setup,
    earlier,
    start,
    moves,
    ...(previous && { previous }),
    asides,
  };
}

/** Plays a stored table's moves again. It trusts none of it, and throws on the first fault. */
export function restoreTable(stored: v.InferOutput<typeof StoredTableSchema>): Table {
  const { setup, previous = null, moves, substituted } = stored;
  const earlier = stored.earlier as Score[];
  const start = gameOf(setup).parseState(stored.start);
  if (start.players.length !== setup.players) throw new Error("The seats do not match the deal");
  const dealt: Table = { ...tableAt(setup, earlier, start), previous };
  const table = moves.reduce(
    (before, move, i) =>
      move.type === "resign"
        ? resign(before, move.player)
        : afterMove(before, move.player, move, substituted.includes(i)),
    dealt,
  );
  // The library checks the earlier scores as it adds them up, and the rules as it deals.
  sheets(setup, scoresOf(table));
  openTable(setup);
  return { ...table, asides: stored.asides ?? table.asides };
}

/** Whether stored JSON says that its format is later than this version. */
export function isNewerThan(version: number, json: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), json);
}
