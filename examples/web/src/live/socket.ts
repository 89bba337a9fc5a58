import { type Reply, type Request, SOCKET_PATH } from "../../shared/protocol";
import type { Setup } from "../../shared/setup";
import { recall, remember } from "../storage";

/** The token of this browser's seat in a room, if it has one. It is never part of the link. */
export function tokenFor(room: string): string | null {
  return recall(`seat.${room}`);
}

/** Opens a connection, sends a first request, and keeps any seat token that arrives. */
export function connect(first: Request, onReply: (reply: Reply) => void): WebSocket {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + SOCKET_PATH);
  socket.onopen = () => socket.send(JSON.stringify(first));
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const reply: Reply = JSON.parse(data);
    if (reply.type === "seated") remember(`seat.${reply.room}`, reply.token);
    onReply(reply);
  };
  return socket;
}

/** Makes a room with this browser in its first seat, and gives its id. */
export function createRoom(setup: Setup, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const socket = connect({ type: "create", setup, name }, (reply) => {
      if (reply.type === "seated") resolve(reply.room);
      if (reply.type !== "done") return;
      if (reply.refusal) reject(new Error(reply.refusal));
      socket.close();
    });
    socket.onclose = () => reject(new Error("The server cannot be reached"));
  });
}
