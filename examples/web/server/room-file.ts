import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { KITS } from "../shared/games";
import type { Sitting } from "../shared/sitting";
import { isNewer, readSitting, VERSION } from "../shared/stored";
import { draftOf, replaceFile } from "./replace-file";
import { type Watcher, WatcherSchema } from "./watchers";

const FILE_NAME = /^([0-9a-f]{18})\.json$/;

const SeatSchema = v.object({
  person: v.nullable(v.object({ name: v.string(), token: v.string() })),
  bot: v.nullable(v.string()),
});

const FileSchema = v.object({
  seats: v.array(SeatSchema),
  watchers: v.optional(v.array(WatcherSchema), []),
  started: v.boolean(),
});

/** With both a person and a bot, the bot stands in until the person is back. */
export type Seat = v.InferOutput<typeof SeatSchema>;

/** The people that a room remembers. */
export interface People {
  readonly seats: readonly Seat[];
  readonly watchers: readonly Watcher[];
}

/** All of a room that outlasts the server. */
export interface RoomData extends People {
  /** Whether the first deal has begun. */
  readonly started: boolean;
  readonly sitting: Sitting;
}

/** Makes the folder if need be, and gives the ids of the rooms in it. Other files are left alone. */
export function openFolder(folder: string): string[] {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return readdirSync(folder).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []);
}

/** Reads a room, and trusts none of it. */
export function readRoom(folder: string, id: string): RoomData {
  const json: unknown = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, `${id}.json`))));
  if (isNewer(json)) throw new Error("It comes from a newer version of the server");
  const { seats, watchers, started } = v.parse(FileSchema, json);
  const sitting = readSitting(json);
  const { game, players } = sitting.setup;
  if (seats.length !== players) throw new Error("The seats do not match the deal");
  if (seats.some(({ bot }) => bot !== null && !KITS[game].bots.has(bot)))
    throw new Error("It names an unknown bot");
  return { seats, watchers, started, sitting };
}

/** Replaces a room's file in one step. Only its owner can read it, since it holds every card and token. */
export function writeRoom(folder: string, id: string, { sitting, ...people }: RoomData): void {
  replaceFile(join(folder, `${id}.json`), JSON.stringify({ version: VERSION, ...people, ...sitting }));
}

/** Deletes a room's file, and any draft of it that a crash left behind. */
export function removeRoom(folder: string, id: string): void {
  const path = join(folder, `${id}.json`);
  for (const file of [path, draftOf(path)]) rmSync(file, { force: true });
}
