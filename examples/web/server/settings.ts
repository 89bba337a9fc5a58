import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Sitting } from "../shared/sitting";

/** Where the server listens, and what it puts up with. */
export interface Settings {
  readonly host: string;
  readonly port: number;
  /** The folder of the built page. */
  readonly pageFolder: string;
  /** The folder in which rooms are kept, or `null` to keep them only in memory. */
  readonly roomsFolder: string | null;
  readonly maxMessageBytes: number;
  /** Each connection may send `burst` messages at once, and earns `messagesPerSecond` more. */
  readonly burst: number;
  readonly messagesPerSecond: number;
  /** A connection that leaves this much unread is dropped. */
  readonly maxBacklogBytes: number;
  readonly maxConnections: number;
  readonly maxRooms: number;
  /** How long a room is kept with nobody in it. */
  readonly emptyRoomMs: number;
  /** A connection that has not answered one ping by the next is dropped. */
  readonly pingMs: number;
  /** How long a player must have been away before a watcher or a newcomer can decide about their seat. */
  readonly desertedMs: number;
  /** How long a player may keep the others waiting before a bot can stand in. */
  readonly idleMs: number;
  readonly botPaceMs: number;
  /** What the bots' threads run, and how many there are. */
  readonly botScript: string;
  readonly botThreads: number;
  /** How long a bot has for a move, its wait for a thread included. */
  readonly botDeadlineMs: number;
  /** Hears of every change to a table, hidden cards included: the place to audit games. */
  readonly onTable?: (room: string, sitting: Sitting) => void;
}

/** The settings that hold unless others are given. */
export const DEFAULTS: Settings = {
  host: "127.0.0.1",
  port: 8080,
  pageFolder: fileURLToPath(new URL("../dist", import.meta.url)),
  roomsFolder: null,
  maxMessageBytes: 4096,
  burst: 40,
  messagesPerSecond: 10,
  maxBacklogBytes: 1_000_000,
  maxConnections: 500,
  maxRooms: 100,
  emptyRoomMs: 30 * 60_000,
  pingMs: 15_000,
  desertedMs: 60_000,
  idleMs: 60_000,
  botPaceMs: 900,
  botScript: fileURLToPath(new URL("bot-thread.js", import.meta.url)),
  // At least two, so that one that stalls does not stop every bot.
  botThreads: Math.max(2, Math.min(8, availableParallelism() - 1)),
  botDeadlineMs: 5000,
};
