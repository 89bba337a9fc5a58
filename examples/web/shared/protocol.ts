import * as v from "valibot";
import { ChangeSchema, type Draft, DraftSchema } from "./draft";
import { NameSchema } from "./names";
import type { Result } from "./result";
import type { Snapshot } from "./snapshot";

/** Where the WebSocket is, on the page's own host and port. */
export const SOCKET_PATH = "/socket";

/** Random bytes in hexadecimal, which nobody can guess: a room's id, or the token that a person is known by. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The revision that the sender had seen. With it, a request that comes too late is refused. */
const revision = v.number();

/** Seats and deals have requests of their own, which keep the room in step with its table. */
const move = v.looseObject({
  type: v.pipe(v.string(), v.notValues(["join", "leave", "resign", "nextDeal"])),
});

/** The refusal for a link that leads nowhere. */
export const NO_SUCH_ROOM = "There is no such room: it may have closed";

/** Everything that a browser may send. No request says who sends it: the connection does. */
export const RequestSchema = v.variant("type", [
  v.object({ type: v.literal("ping") }),
  v.object({ type: v.literal("create"), draft: DraftSchema, name: NameSchema, token: v.nullish(v.string()) }),
  v.object({ type: v.literal("join"), room: v.string(), token: v.nullable(v.string()) }),
  v.object({ type: v.literal("sit"), name: NameSchema }),
  v.object({ type: v.literal("wait"), name: NameSchema }),
  v.object({ type: v.literal("free"), seat: v.number() }),
  v.object({ type: v.literal("give"), seat: v.number(), to: v.string() }),
  v.object({ type: v.literal("bot"), seat: v.number(), bot: v.nullable(v.string()) }),
  v.object({ type: v.literal("swap"), seat: v.number() }),
  v.object({ type: v.literal("addSeat") }),
  v.object({ type: v.literal("change"), change: ChangeSchema }),
  v.object({ type: v.literal("lobby") }),
  v.object({ type: v.literal("deal"), withBots: v.optional(v.boolean()) }),
  v.object({ type: v.literal("move"), move, revision }),
]);

/** A message from a browser. */
export type Request = v.InferOutput<typeof RequestSchema>;

/** A request from a connection that is in a room. */
export type TableRequest = Exclude<Request, { type: "ping" | "create" | "join" }>;

/** A seat as everyone sees it. With both a person and a bot, the bot stands in until the person is back. */
export interface SeatInfo {
  /** It is "" if the seat is empty. */
  readonly name: string;
  readonly person: boolean;
  readonly bot: string | null;
  readonly away: boolean;
}

/** The people in a room, as one connection sees them. */
export interface SeatingInfo {
  readonly seats: readonly SeatInfo[];
  /** The connection's own seat; `null` for a spectator. */
  readonly seat: number | null;
  /** The seats whose people have the page open, but have kept the others waiting too long or have a stand-in. */
  readonly idle: readonly number[];
  readonly spectators: number;
  /** Why this connection's person no longer has a seat, if they did not give it up. */
  readonly lostSeat: string | null;
  /** The spectators who would like a seat. */
  readonly waiting: readonly { readonly id: string; readonly name: string; readonly you: boolean }[];
}

/** A room as one connection sees it. */
export interface RoomInfo extends SeatingInfo {
  /** What the lobby's form holds, or what the match was dealt from. */
  readonly draft: Draft;
  /** How the last deal ended, for the lobby to show. */
  readonly previous: Result | null;
  /** How long a player may keep the others waiting before a bot can stand in. */
  readonly idleMs: number;
  /** `false` while the server cannot write the room's file. */
  readonly saved: boolean;
  /** `null` while the room is in its lobby. */
  readonly snapshot: Snapshot | null;
}

/** A message from the server. A `ping` gets a `pong`, and any other request one `done`, after all that it caused. */
export type Reply =
  | { readonly type: "seated"; readonly room: string; readonly token: string }
  | ({ readonly type: "room" } & RoomInfo)
  | { readonly type: "pong" }
  | { readonly type: "done"; readonly refusal: string | null };
