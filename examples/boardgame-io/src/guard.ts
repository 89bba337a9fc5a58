import type { EventEmitter } from "node:events";
import type { StorageAPI } from "boardgame.io";

type Packet = readonly unknown[];

/** As much of a socket.io socket as the guard needs. */
export interface Socket extends EventEmitter {
  use(filter: (packet: Packet, pass: () => void) => void): void;
  /** Takes every packet, those that are not events too. */
  _onpacket(packet: unknown): void;
}

interface Action {
  readonly type?: unknown;
  readonly payload?: { readonly type?: unknown; readonly playerID?: unknown; args?: unknown };
}

/** In characters of JSON. It bounds nesting too, which the framework follows until its stack overflows. */
const MAX_PACKET = 4096;

/**
 * The framework runs any action that a client sends, such as `endGame`. It checks the credentials of the
 * packet's `playerID`, yet hands the move another from inside the action. And it looks moves up with `in`,
 * which finds `toString`.
 */
function isOwnMove(sent: unknown, playerID: unknown): boolean {
  const { type, payload } = (sent ?? {}) as Action;
  const isMoveName = typeof payload?.type === "string" && !(payload.type in Object.prototype);
  return type === "MAKE_MOVE" && isMoveName && payload.playerID === playerID;
}

/** The id of the match that a packet is for, or `undefined` if it is not one that a player may send. */
function matchOf(packet: Packet): unknown {
  if (JSON.stringify(packet).length > MAX_PACKET) return undefined;
  if (packet[0] === "sync" || packet[0] === "chat") return packet[1];
  const [event, action, _stateID, matchID, playerID] = packet;
  return event === "update" && isOwnMove(action, playerID) ? matchID : undefined;
}

/**
 * A client sends its state ID with every move, but the framework does not show it to the move. This adds it as the
 * move's second argument, so that a jump that arrives late is refused and is not played as an ordinary move.
 */
function addRevision([, action, stateID]: Packet): void {
  const payload = (action as Action).payload!;
  payload.args = [Array.isArray(payload.args) ? payload.args[0] : null, stateID];
}

/** The same handler, with its errors logged. Uncaught, they would end the process and every match in it. */
function caught(handler: (...args: unknown[]) => unknown): (...args: unknown[]) => Promise<void> {
  return async (...args: unknown[]): Promise<void> => {
    try {
      await handler(...args);
    } catch (error) {
      console.error(error);
    }
  };
}

/**
 * Lets through only a sync, a chat message or a move in the sender's own name, for a match of the game `name`
 * that is in `db`. Call it after boardgame.io 0.50.2 has added its own listeners to the socket.
 */
export function guard(socket: Socket, name: string, db: StorageAPI.Sync): void {
  socket.use((packet, pass) => {
    const matchID = matchOf(packet);
    if (typeof matchID !== "string" || db.fetch(matchID, { metadata: true }).metadata?.gameName !== name)
      return;
    if (packet[0] === "update") addRevision(packet);
    pass();
  });

  socket._onpacket = caught(socket._onpacket.bind(socket));
  for (const event of ["update", "sync", "chat", "disconnect"]) {
    const listeners = socket.listeners(event);
    socket.removeAllListeners(event);
    for (const listener of listeners) socket.on(event, caught(listener.bind(socket)));
  }
}
