import * as v from "valibot";
import { KITS } from "../../shared/games";
import { distinctNames } from "../../shared/names";
import { isNewerThan, restoreTable, StoredTableSchema, storeTable } from "../../shared/stored-table";
import type { Table } from "../../shared/table";
import { capitalised } from "../../shared/words";

/** Raise it when the format changes, and go on reading the earlier ones. */
const VERSION = 1;

/** The key under which the browser stores the game. */
export const SAVE = "save";

/** The seat of the person in a game alone. */
export const YOU = 0;

/** A game alone. */
export interface Solo {
  /** Tells this game from one that has replaced it. */
  readonly id: string;
  readonly table: Table;
  /** The characters in the seats after {@link YOU}. */
  readonly bots: readonly string[];
  /** Milliseconds before a bot moves. */
  readonly pace: number;
}

/** A saved game, or why it cannot be opened. */
export type Opened =
  { readonly solo: Solo; readonly problem?: never } | { readonly solo?: never; readonly problem: string };

const SaveSchema = v.object({
  version: v.literal(VERSION),
  id: v.optional(v.string(), ""),
  bots: v.array(v.string()),
  pace: v.pipe(v.number(), v.minValue(0)),
  ...StoredTableSchema.entries,
});

/** A game as text. */
export function writeSave({ id, table, bots, pace }: Solo): string {
  return JSON.stringify({ version: VERSION, id, bots, pace, ...storeTable(table) });
}

function rebuild(json: unknown): Solo {
  const { id, bots, pace, ...stored } = v.parse(SaveSchema, json);
  if (bots.length !== stored.setup.players - 1) throw new Error("The seats do not match the deal");
  if (!bots.every((bot) => KITS[stored.setup.game].bots.has(bot))) throw new Error("It names an unknown bot");
  const names = distinctNames(["You", ...bots.map(capitalised)]);
  return { id, table: { ...restoreTable(stored), names }, bots, pace };
}

/** Reads what {@link writeSave} wrote, and trusts none of it. */
export function readSave(text: string): Opened {
  try {
    const json: unknown = JSON.parse(text);
    if (isNewerThan(VERSION, json))
      return { problem: "The saved game comes from a newer version of this page." };
    return { solo: rebuild(json) };
  } catch (error) {
    return { problem: `The saved game is damaged (${error instanceof Error ? error.message : error}).` };
  }
}
