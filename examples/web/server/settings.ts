import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Sitting } from "../shared/sitting";

/** The settings that hold unless others are given. */
export const DEFAULTS = {
  host: "127.0.0.1",
  port: 8080,
  /** The folder of the built page. */
  pageFolder: fileURLToPath(new URL("../dist", import.meta.url)),
  /** The folder in which rooms are kept. */
  roomsFolder: fileURLToPath(new URL("../rooms", import.meta.url)),
  maxMessageBytes: 4096,
  /** Each connection may send `burst` messages at once, and earns `messagesPerSecond` more. */
  burst: 40,
  messagesPerSecond: 10,
  /** A connection that leaves this much unread is dropped. */
  maxBacklogBytes: 1_000_000,
  maxConnections: 500,
  /** The most rooms that are in memory at once. */
  maxRooms: 100,
  /** How long a room stays in memory with nobody in it. */
  emptyRoomMs: 30 * 60_000,
  /** How long a room's file is kept after its last visit. */
  storedRoomMs: 30 * 24 * 60 * 60_000,
  /** A connection that has not answered one ping by the next is dropped. */
  pingMs: 15_000,
  /** How long a player must have been away before a watcher or a newcomer can decide about their seat. */
  desertedMs: 60_000,
  /** How long a player may keep the others waiting before a bot can stand in. */
  idleMs: 60_000,
  botPaceMs: 900,
  /** What the bots' threads run. */
  botScript: fileURLToPath(new URL("bot-thread.js", import.meta.url)),
  /** There are at least two, so that one that stalls does not stop every bot. */
  botThreads: Math.max(2, Math.min(8, availableParallelism() - 1)),
  /** How long a bot has for a move, its wait for a thread included. */
  botDeadlineMs: 5000,
  /** Hears of every change to a table, hidden cards included: the place to audit games. */
  onTable: (_room: string, _sitting: Sitting): void => {},
};

/** Where the server listens, and what it puts up with. */
export type Settings = Readonly<typeof DEFAULTS>;
