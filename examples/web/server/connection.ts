import * as v from "valibot";
import type { WebSocket } from "ws";
import { type Reply, type Request, RequestSchema, randomHex } from "../shared/protocol";
import { Refused, refusalOf } from "../shared/refused";
import { dropWhenSilent, rateLimiter } from "./guard";
import type { Room } from "./room";
import type { Rooms } from "./rooms";
import type { Member } from "./seating";
import type { Settings } from "./settings";

const POLICY_VIOLATION = 1008;
const INTERNAL_ERROR = 1011;

const MessageSchema = v.pipe(v.string(), v.parseJson(), RequestSchema);

/** A browser makes its own token, so that all its tabs are one person. Any other client is given one. */
function tokenOf(shown: string | null | undefined): string {
  return shown && /^[0-9a-f]{36}$/.test(shown) ? shown : randomHex(18);
}

/** Serves one WebSocket until it closes. Nothing that it sends is trusted. */
export function serve(socket: WebSocket, rooms: Rooms, settings: Settings): void {
  let place: { room: Room; member: Member } | undefined;
  const allowed = rateLimiter(settings);
  const send = (reply: Reply): void => {
    if (socket.bufferedAmount > settings.maxBacklogBytes) socket.terminate();
    else socket.send(JSON.stringify(reply));
  };
  const grant = (request: Exclude<Request, { type: "ping" }>): void => {
    if (request.type !== "create" && request.type !== "join") {
      if (!place) throw new Refused("Join a room first");
      place.room.grant(place.member, request);
      return;
    }
    if (place) throw new Refused("You are in a room already");
    const member = { send, token: tokenOf(request.token) };
    const room = request.type === "create" ? rooms.create(request.draft) : rooms.find(request.room);
    place = { room, member };
    room.join(member);
    if (request.type === "create") room.grant(member, { type: "sit", name: request.name });
  };

  dropWhenSilent(socket, settings);
  // `ws` closes the connection itself after a bad or oversized frame; unheard, the error would end the process.
  socket.on("error", () => {});
  socket.on("close", () => place && rooms.disconnect(place.member, place.room));
  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!allowed()) return socket.close(POLICY_VIOLATION, "Too many messages");
    try {
      const { success, output, issues } = v.safeParse(MessageSchema, data.toString());
      if (!success) send({ type: "done", refusal: issues[0].message });
      else if (output.type === "ping") send({ type: "pong" });
      else send({ type: "done", refusal: refusalOf(() => grant(output)) });
    } catch (error) {
      // A bug costs one connection, not every game, and its message may name hidden cards.
      console.error(error);
      socket.close(INTERNAL_ERROR);
    }
  });
}
