import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { type Draft, DraftSchema, draftOf } from "../shared/draft";
import { charactersOf } from "../shared/games";
import { botName } from "../shared/names";
import { afterRequest, type Sitting } from "../shared/sitting";
import { readSitting, VERSION, versionOf } from "../shared/stored";
import { replaceFile, temporaryPath } from "./replace-file";
import { type Watcher, WatcherSchema } from "./watchers";

const ROOM_ID = /^[0-9a-f]{18}$/;

const SeatSchema = v.object({
  person: v.nullable(v.object({ name: v.string(), token: v.string() })),
  bot: v.nullable(v.string()),
  /** The name of a bot that has the seat to itself. */
  botName: v.optional(v.string()),
});

const FileSchema = v.object({
  seats: v.array(SeatSchema),
  watchers: v.optional(v.array(WatcherSchema), []),
  started: v.boolean(),
  draft: v.optional(DraftSchema),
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
  /** Whether the room is at its table, and not in its lobby. */
  readonly started: boolean;
  readonly draft: Draft;
  readonly sitting: Sitting;
}

function pathOf(folder: string, id: string): string {
  return join(folder, `${id}.json`);
}

/** When a room's file was last written, or `undefined` if there is no such room. The id may come from anyone. */
export function storedAt(folder: string, id: string): number | undefined {
  return ROOM_ID.test(id) ? statSync(pathOf(folder, id), { throwIfNoEntry: false })?.mtimeMs : undefined;
}

/** The ids of the rooms whose files were last written before some time. */
export function storedBefore(folder: string, time: number): string[] {
  const ids = readdirSync(folder).flatMap((name) => name.match(/^.*(?=\.json$)/) ?? []);
  return ids.filter((id) => (storedAt(folder, id) ?? Infinity) < time);
}

/** Before version 3, a bot had no name of its own, and the table did not know which seats had been left. */
function withSeatsMigrated({ seats, started, ...room }: RoomData): RoomData {
  let { sitting } = room;
  for (const [index, seat] of seats.entries()) {
    const taken = seats.map(({ person, botName = "" }) => person?.name ?? botName);
    // Version 1 let two people have one name, and numbered the second at the table.
    if (seat.person && taken.indexOf(seat.person.name) < index && started)
      seat.person.name = sitting.names[index]!;
    if (!seat.person && seat.bot) seat.botName = started ? sitting.names[index] : botName(taken);
    if (!seat.person && !seat.bot && started) sitting = afterRequest(sitting, index, { type: "leave" });
  }
  return { ...room, seats, started, sitting };
}

/** Reads a room, and trusts none of it. */
export function readRoom(folder: string, id: string): RoomData {
  const json: unknown = JSON.parse(new TextDecoder().decode(readFileSync(pathOf(folder, id))));
  if (versionOf(json) > VERSION) throw new Error("It comes from a newer version of the server");
  const sitting = readSitting(json);
  const { draft = draftOf(sitting.setup), ...file } = v.parse(FileSchema, json);
  const { seats, started } = file;
  if (seats.length !== draft.players || (started && seats.length > sitting.names.length))
    throw new Error("The seats do not match the deal");
  if (seats.some(({ bot }) => bot !== null && !charactersOf(draft.game).has(bot)))
    throw new Error("It names an unknown bot");
  const room = { ...file, draft, sitting };
  return versionOf(json) < 3 ? withSeatsMigrated(room) : room;
}

/** Replaces a room's file in one step. Only its owner can read it, since it holds every card and token. */
export function writeRoom(folder: string, id: string, { sitting, ...rest }: RoomData): void {
  replaceFile(pathOf(folder, id), JSON.stringify({ version: VERSION, ...rest, ...sitting }));
}

/** Deletes a room's file, and any unfinished copy that a crash left behind. */
export function removeRoom(folder: string, id: string): void {
  for (const file of [pathOf(folder, id), temporaryPath(pathOf(folder, id))]) rmSync(file, { force: true });
}
