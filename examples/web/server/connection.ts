import * as v from "valibot";
import type { WebSocket } from "ws";
import { type Request, RequestSchema } from "../shared/protocol";
import { Refused, refusalOf } from "../shared/refused";
import { dropWhenSilent, rateLimiter } from "./guard";
import type { Room, Send } from "./room";
import type { Rooms } from "./rooms";
import type { Settings } from "./settings";

const POLICY_VIOLATION = 1008;
const INTERNAL_ERROR = 1011;

const MessageSchema = v.pipe(v.string(), v.parseJson(), RequestSchema);

function readRequest(text: string): Request {
  const result = v.safeParse(MessageSchema, text);
  if (!result.success) throw new Refused(result.issues[0].message);
  return result.output;
}

/** Does what a request asks, and gives the room that the connection is in afterwards. */
function grant(request: Request, send: Send, room: Room | undefined, rooms: Rooms): Room {
  if (!room) {
    if (request.type === "create") return rooms.create(send, request.setup, request.name);
    if (request.type === "join") return rooms.join(send, request.room, request.token);
    throw new Refused("Join a room first");
  }
  if (request.type === "sit") room.sit(send, request.name);
  else if (request.type === "bot") room.setBot(send, request.seat, request.bot);
  else if (request.type === "deal") room.deal(send);
  else if (request.type === "move") room.move(send, request.move);
  else if (request.type === "undo") room.undo(send);
  else throw new Refused("You are in a room already");
  return room;
}

/** Serves one WebSocket until it closes. Nothing that it sends is trusted. */
export function serve(socket: WebSocket, rooms: Rooms, settings: Settings): void {
  let room: Room | undefined;
  const allowed = rateLimiter(settings);
  const send: Send = (reply) => {
    if (socket.bufferedAmount > settings.maxBacklogBytes) socket.terminate();
    else socket.send(JSON.stringify(reply));
  };

  dropWhenSilent(socket, settings);
  // `ws` closes the connection itself after a bad or oversized frame; unheard, the error would end the process.
  socket.on("error", () => {});
  socket.on("close", () => room && rooms.leave(send, room));
  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!allowed()) return socket.close(POLICY_VIOLATION, "Too many messages");
    try {
      const refusal = refusalOf(() => {
        room = grant(readRequest(data.toString()), send, room, rooms);
      });
      send({ type: "done", refusal });
    } catch (error) {
      // A bug costs one connection, not every game, and its message may name hidden cards.
      console.error(error);
      socket.close(INTERNAL_ERROR);
    }
  });
}
