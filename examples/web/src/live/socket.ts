import type { Draft } from "../../shared/draft";
import { type Reply, type Request, randomHex, SOCKET_PATH } from "../../shared/protocol";
import { recall, remember } from "../storage";

/** After this long without a word from the server, the page pings it. */
const QUIET_MS = 4000;

/** A connection that stays silent for this long after a ping has dropped, though it may look open. */
const ANSWER_MS = 5000;

/** An open or opening WebSocket. */
export interface Connection {
  /** Says whether the request could be sent. */
  readonly send: (request: Request) => boolean;
  readonly close: () => void;
}

/** The token by which the server knows this browser, in every tab. It is never part of a link. */
export function ownToken(): string {
  const token = recall("token") ?? randomHex(18);
  remember("token", token);
  return token;
}

/** Opens a connection and sends a first request. `onLost` hears if it closes by itself, or goes silent. */
export function connect(first: Request, onReply: (reply: Reply) => void, onLost: () => void): Connection {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + SOCKET_PATH);
  let timer: ReturnType<typeof setTimeout> | undefined;

  const send = (request: Request): boolean => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
    return socket.readyState === WebSocket.OPEN;
  };
  const close = (): void => {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  };
  const lose = (): void => {
    close();
    onLost();
  };
  const listen = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      send({ type: "ping" });
      timer = setTimeout(lose, ANSWER_MS);
    }, QUIET_MS);
  };

  listen();
  socket.onopen = () => send(first);
  socket.onclose = lose;
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    listen();
    onReply(JSON.parse(data));
  };
  return { send, close };
}

/** Makes a room with this browser in its first seat, and gives its id. */
export function createRoom(draft: Draft, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const onReply = (reply: Reply): void => {
      if (reply.type === "seated") resolve(reply.room);
      if (reply.type !== "done") return;
      if (reply.refusal) reject(new Error(reply.refusal));
      close();
    };
    const { close } = connect({ type: "create", draft, name, token: ownToken() }, onReply, () =>
      reject(new Error("The server cannot be reached")),
    );
  });
}
