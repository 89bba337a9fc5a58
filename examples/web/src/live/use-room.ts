import { useEffect, useRef, useState } from "react";
import { KITS } from "../../shared/games";
import type { Reply, Request, RoomInfo } from "../../shared/protocol";
import { listed } from "../../shared/words";
import { ignoreSecondTap } from "../double-tap";
import { listRoom } from "./own-rooms";
import { type Connection, connect, ownToken } from "./socket";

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

/** News of the seats alone keeps the view as it is, so that a visitor does not upset a half-made move. */
function withSteadyView(last: RoomInfo | null, next: RoomInfo): RoomInfo {
  const same = last?.seat === next.seat && last.snapshot?.revision === next.snapshot?.revision;
  return same && last.snapshot && next.snapshot
    ? { ...next, snapshot: { ...next.snapshot, view: last.snapshot.view } }
    : next;
}

function titleOf({ setup, seats, seat }: RoomInfo): string | null {
  const others = seats.flatMap(({ person }, at) => (person && at !== seat ? [person] : []));
  return seat === null ? null : KITS[setup.game].title + (others.length > 0 ? ` with ${listed(others)}` : "");
}

/** Joins a room, and joins it again whenever the connection drops. */
export function useRoom(id: string): RoomLink {
  const [room, setRoom] = useState<RoomInfo | null>(null);
  const [status, setStatus] = useState<Pick<RoomLink, "busy" | "notice">>({ busy: true, notice: null });
  const connection = useRef<Connection>(null);

  useEffect(() => {
    let wait = FIRST_RETRY_MS;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let admitted = false;

    const onReply = (reply: Reply): void => {
      if (reply.type === "room") {
        admitted = true;
        wait = FIRST_RETRY_MS;
        listRoom(id, titleOf(reply));
        setRoom((last) => withSteadyView(last, reply));
        // A refusal was about the room as it stood.
        setStatus((last) => (last.busy ? last : { busy: false, notice: null }));
      } else if (reply.type === "done") {
        if (!admitted) {
          listRoom(id, null);
          setRoom(null);
        }
        setStatus({ busy: false, notice: reply.refusal });
      }
    };
    const onLost = (): void => {
      setStatus({ busy: true, notice: "Connection lost. Reconnecting…" });
      retry = setTimeout(dial, wait);
      wait = Math.min(2 * wait, LONGEST_RETRY_MS);
    };
    const hangUp = (): void => {
      clearTimeout(retry);
      connection.current?.close();
    };
    const dial = (): void => {
      hangUp();
      admitted = false;
      connection.current = connect({ type: "join", room: id, token: ownToken() }, onReply, onLost);
    };

    dial();
    addEventListener("online", dial);
    return () => {
      removeEventListener("online", dial);
      hangUp();
    };
  }, [id]);

  const send = (request: Request): void => {
    ignoreSecondTap();
    if (connection.current?.send(request)) setStatus({ busy: true, notice: null });
  };
  return { room, ...status, send };
}
