import { useCallback, useEffect, useMemo, useRef, useState } from "react";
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
  /** The same requests, and whether the room has answered our `join`, as they are between two renders. */
  const [link] = useState({ pending, joined: false });
  const keepPending = useCallback(
    (requests: readonly Request[]): void => {
      link.pending = requests;
      setPending(requests);
    },
    [link],
  );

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
        if (link.joined) keepPending(link.pending.slice(1));
        else for (const request of link.pending) connection.current?.send(request);
        link.joined = true;
        setNotice(reply.refusal);
      }
    };
    const onLost = (): void => {
      link.joined = false;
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
      link.joined = false;
      // Changes to the rules are sent again. Any other request may no longer be what the player wants.
      keepPending(link.pending.filter(({ type }) => type === "change"));
      connection.current = connect({ type: "join", room: id, token: ownToken() }, onReply, onLost);
    };

    dial();
    addEventListener("online", dial);
    return () => {
      removeEventListener("online", dial);
      hangUp();
    };
  }, [id, link, keepPending]);

  const send = (request: Request): void => {
    if (request.type !== "change") ignoreSecondTap();
    if (link.joined && connection.current?.send(request)) setNotice(null);
    else if (request.type !== "change") return;
    keepPending([...link.pending, request]);
  };
  const shown = useMemo(() => {
    const changes = pending.flatMap((request) => (request.type === "change" ? request.change : []));
    return room && { ...room, draft: changes.reduce(applyChange, room.draft) };
  }, [room, pending]);
  return { room: shown, busy: !online || pending.length > 0, notice, send };
}
