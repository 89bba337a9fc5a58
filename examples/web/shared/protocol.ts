import * as v from "valibot";
import { type Setup, SetupSchema } from "./setup";
import type { Snapshot } from "./table";

/** Where the WebSocket is, on the page's own host and port. */
export const SOCKET_PATH = "/socket";

/** The longest name of a player. */
export const MAX_NAME = 20;

const NameSchema = v.pipe(
  v.string(),
  // Control characters and direction overrides would garble the lines that a name stands in.
  v.transform((name) => name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim()),
  v.minLength(1, "Give a name"),
  v.maxLength(MAX_NAME, `A name has at most ${MAX_NAME} characters`),
);

/** Everything that a browser may send. No request says who sends it: the connection does. */
export const RequestSchema = v.variant("type", [
  v.object({ type: v.literal("create"), setup: SetupSchema, name: NameSchema }),
  v.object({ type: v.literal("join"), room: v.string(), token: v.nullable(v.string()) }),
  v.object({ type: v.literal("sit"), name: NameSchema }),
  v.object({ type: v.literal("bot"), seat: v.number(), bot: v.nullable(v.string()) }),
  v.object({ type: v.literal("deal") }),
  v.object({ type: v.literal("move"), move: v.unknown() }),
  v.object({ type: v.literal("undo") }),
]);

/** A message from a browser. */
export type Request = v.InferOutput<typeof RequestSchema>;

/** A seat as everyone sees it. With both a person and a bot, the bot stands in until the person is back. */
export interface SeatInfo {
  readonly person: string | null;
  readonly bot: string | null;
  readonly away: boolean;
}

/** A room as one connection sees it. */
export interface RoomInfo {
  readonly setup: Setup;
  readonly seats: readonly SeatInfo[];
  readonly spectators: number;
  /** The connection's own seat; `null` for a spectator. */
  readonly seat: number | null;
  /** `null` until the first deal. */
  readonly snapshot: Snapshot | null;
}

/** A message from the server. Each request gets one `done`, after whatever else it caused. */
export type Reply =
  | { readonly type: "seated"; readonly room: string; readonly token: string }
  | ({ readonly type: "room" } & RoomInfo)
  | { readonly type: "done"; readonly refusal: string | null };
