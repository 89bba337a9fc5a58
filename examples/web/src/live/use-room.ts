import { useEffect, useMemo, useRef, useState } from "react";
import { applyChange } from "../../shared/draft";
import { TITLES } from "../../shared/games";
import { NO_SUCH_ROOM, type Reply, type Request, type RoomInfo } from "../../shared/protocol";
import { listed } from "../../shared/words";
import { ignoreSecondTap } from "../double-tap";
import { listRoom } from "./own-rooms";
import { type Connection, connect, ownToken } from "./socket";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** A connection to a room. */
export interface RoomLink {
  /** The latest news of the room, with our own changes that are still on their way; `null` until it has let us in. */
  readonly room: RoomInfo | null;
  /** Whether a request is unanswered, or the connection is down. */
  readonly busy: boolean;
  readonly notice: string | null;
  readonly send: (request: Request) => void;
}

/** News of the seats alone keeps the view as it is, so that a visitor does not upset a half-made move. */
function withSteadyView(last: RoomInfo | null, next: RoomInfo): RoomInfo {
  const same = JSON.stringify(last?.snapshot?.view) === JSON.stringify(next.snapshot?.view);
  return same && last?.snapshot && next.snapshot
    ? { ...next, snapshot: { ...next.snapshot, view: last.snapshot.view } }
    : next;
}

function titleOf({ draft, seats, seat }: RoomInfo): string | null {
  const others = seats.flatMap(({ name, person }, at) => (person && at !== seat ? name : []));
  return seat === null ? null : TITLES[draft.game] + (others.length > 0 ? ` with ${listed(others)}` : "");
}

/** Joins a room, and joins it again whenever the connection drops. */
export function useRoom(id: string): RoomLink {
  const [room, setRoom] = useState<RoomInfo | null>(null);
  const [online, setOnline] = useState(false);
  /** The requests that have not been answered, oldest first. */
  const [pending, setPending] = useState<readonly Request[]>([]);
  const [notice, setNotice] = useState<string | null>(null);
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
        setNotice(null);
      } else if (reply.type === "done") {
        if (reply.refusal === NO_SUCH_ROOM) listRoom(id, null);
        if (!admitted) setRoom(null);
        setOnline(true);
        setPending((last) => last.slice(1));
        setNotice(reply.refusal);
      }
    };
    const onLost = (): void => {
      setOnline(false);
      setNotice("Connection lost. Reconnecting…");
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
      setOnline(false);
      setPending([]);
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
    if (request.type !== "change") ignoreSecondTap();
    if (!online || !connection.current?.send(request)) return;
    setPending((last) => [...last, request]);
    setNotice(null);
  };
  const shown = useMemo(() => {
    const changes = pending.flatMap((request) => (request.type === "change" ? request.change : []));
    return room && { ...room, draft: changes.reduce(applyChange, room.draft) };
  }, [room, pending]);
  return { room: shown, busy: !online || pending.length > 0, notice, send };
}
