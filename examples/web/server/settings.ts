import type { Table } from "../shared/table";

/** Where the server listens, and what it puts up with. */
export interface Settings {
  readonly host: string;
  readonly port: number;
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
  readonly botPaceMs: number;
  /** Hears of every change to a table, hidden cards included: the place to store or audit games. */
  readonly onTable?: (room: string, table: Table) => void;
}

/** The settings that hold unless others are given. */
export const DEFAULTS: Settings = {
  host: "127.0.0.1",
  port: 8080,
  maxMessageBytes: 4096,
  burst: 40,
  messagesPerSecond: 10,
  maxBacklogBytes: 1_000_000,
  maxConnections: 500,
  maxRooms: 100,
  emptyRoomMs: 30 * 60_000,
  pingMs: 15_000,
  botPaceMs: 900,
};
