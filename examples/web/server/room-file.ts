import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import writeFileAtomic from "write-file-atomic";
import { KITS } from "../shared/games";
import { isNewerThan, restoreTable, StoredTableSchema, storeTable } from "../shared/stored-table";
import type { Table } from "../shared/table";

/** Raise it when the format changes, and go on reading the earlier ones. */
const VERSION = 1;

/** A room's file, or with digits after it one that was being written when the server stopped. */
const FILE_NAME = /^([0-9a-f]{18})\.json(\.\d+)?$/;

const SeatSchema = v.object({
  person: v.nullable(v.object({ name: v.string(), token: v.string() })),
  bot: v.nullable(v.string()),
});

const FileSchema = v.object({
  version: v.literal(VERSION),
  seats: v.array(SeatSchema),
  started: v.boolean(),
  names: v.array(v.string()),
  revision: v.number(),
  ...StoredTableSchema.entries,
});

/** With both a person and a bot, the bot stands in until the person is back. */
export type Seat = v.InferOutput<typeof SeatSchema>;

/** All of a room that outlasts the server. */
export interface RoomData {
  readonly seats: readonly Seat[];
  /** Whether the first deal has begun. */
  readonly started: boolean;
  readonly table: Table;
}

/** Makes the folder if need be, clears away half-written files, and gives the ids of the rooms in it. */
export function openFolder(folder: string): string[] {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return readdirSync(folder).flatMap((name) => {
    const [, id, unfinished] = FILE_NAME.exec(name) ?? [];
    if (unfinished) rmSync(join(folder, name));
    return id && !unfinished ? [id] : [];
  });
}

/** Reads a room, and trusts none of it. */
export function readRoom(folder: string, id: string): RoomData {
  const json: unknown = JSON.parse(readFileSync(join(folder, `${id}.json`), "utf8"));
  if (isNewerThan(VERSION, json)) throw new Error("It comes from a newer version of the server");
  const { seats, started, names, revision, ...stored } = v.parse(FileSchema, json);
  const { game, players } = stored.setup;
  if (seats.length !== players || names.length !== players)
    throw new Error("The seats do not match the deal");
  if (seats.some(({ bot }) => bot !== null && !KITS[game].bots.has(bot)))
    throw new Error("It names an unknown bot");
  return { seats, started, table: { ...restoreTable(stored), names, revision } };
}

/** Replaces a room's file in one step. Only its owner can read it, since it holds every card and token. */
export function writeRoom(folder: string, id: string, { seats, started, table }: RoomData): void {
  const { names, revision } = table;
  const text = JSON.stringify({ version: VERSION, seats, started, names, revision, ...storeTable(table) });
  // Waiting for the disk itself after each move would hold up every room.
  writeFileAtomic.sync(join(folder, `${id}.json`), text, { mode: 0o600, fsync: false });
}

/** Deletes a room's file. */
export function removeRoom(folder: string, id: string): void {
  rmSync(join(folder, `${id}.json`), { force: true });
}
