import { useEffect, useRef, useState } from "react";
import type { Reply, Request, RoomInfo } from "../../shared/protocol";
import { connect, tokenFor } from "./socket";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** A connection to a room. */
export interface RoomLink {
  /** The latest news of the room; `null` until it has let us in. */
  readonly room: RoomInfo | null;
  /** Whether a request is unanswered, or the connection is down. */
  readonly busy: boolean;
  readonly notice: string | null;
  readonly send: (request: Request) => void;
}

/** News of the seats alone keeps the snapshot as it is, so that a visitor does not upset a half-made move. */
function withSteadySnapshot(last: RoomInfo | null, next: RoomInfo): RoomInfo {
  const same = last?.seat === next.seat && last.snapshot?.revision === next.snapshot?.revision;
  return same ? { ...next, snapshot: last.snapshot } : next;
}

/** Joins a room, and joins it again whenever the connection drops. */
export function useRoom(id: string): RoomLink {
  const [room, setRoom] = useState<RoomInfo | null>(null);
  const [status, setStatus] = useState<Pick<RoomLink, "busy" | "notice">>({ busy: true, notice: null });
  const socket = useRef<WebSocket>(null);

  useEffect(() => {
    let wait = FIRST_RETRY_MS;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let admitted = false;

    const onReply = (reply: Reply): void => {
      if (reply.type === "room") {
        admitted = true;
        wait = FIRST_RETRY_MS;
        setRoom((last) => withSteadySnapshot(last, reply));
      } else if (reply.type === "done") {
        if (!admitted) setRoom(null);
        setStatus({ busy: false, notice: reply.refusal });
      }
    };
    const hangUp = (): void => {
      clearTimeout(retry);
      if (socket.current) socket.current.onclose = null;
      socket.current?.close();
    };
    const dial = (): void => {
      hangUp();
      admitted = false;
      socket.current = connect({ type: "join", room: id, token: tokenFor(id) }, onReply);
      socket.current.onclose = () => {
        setStatus({ busy: true, notice: "Connection lost. Reconnecting…" });
        retry = setTimeout(dial, wait);
        wait = Math.min(2 * wait, LONGEST_RETRY_MS);
      };
    };

    dial();
    // After a change of network the old connection can look open for minutes.
    addEventListener("online", dial);
    return () => {
      removeEventListener("online", dial);
      hangUp();
    };
  }, [id]);

  const send = (request: Request): void => {
    if (socket.current?.readyState !== WebSocket.OPEN) return;
    setStatus({ busy: true, notice: null });
    socket.current.send(JSON.stringify(request));
  };
  return { room, ...status, send };
}
