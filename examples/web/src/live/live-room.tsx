import type { ReactNode } from "react";
import { KITS, SUBSTITUTE } from "../../shared/games";
import type { RoomInfo, SeatInfo } from "../../shared/protocol";
import { capitalised } from "../../shared/words";
import { Rules } from "../table/guide";
import { Sheet } from "../table/sheet";
import { TableScreen } from "../table/table-screen";
import { Seats } from "./seats";
import { type RoomLink, useRoom } from "./use-room";

function noteOn({ bot, away }: SeatInfo): string | undefined {
  if (!away) return undefined;
  return bot ? `${capitalised(bot)} stands in` : "away";
}

function Lobby({ room, notice, send }: RoomLink & { readonly room: RoomInfo }): ReactNode {
  return (
    <main className="page">
      <h1>{KITS[room.setup.game].title}</h1>
      <section className="panel">
        <Seats room={room} send={send} />
        {room.seat !== null && (
          <button type="button" className="button primary" onClick={() => send({ type: "deal" })}>
            Deal
          </button>
        )}
        <p role="alert">{notice}</p>
      </section>
      <section className="panel" aria-label="Rules">
        <Rules setup={room.setup} />
      </section>
      <a href="/#">Menu</a>
    </main>
  );
}

/** A room on the server: its lobby, and then its table. */
export function LiveRoom({ id }: { readonly id: string }): ReactNode {
  const link = useRoom(id);
  const { room, busy, notice, send } = link;
  if (!room) {
    return (
      <main className="page">
        {notice ? <p role="alert">{notice}</p> : <p>Joining the room…</p>}
        <a href="/#">Menu</a>
      </main>
    );
  }
  const { snapshot, seats, waiting } = room;
  if (!snapshot) return <Lobby {...link} room={room} />;

  const acting = KITS[room.setup.game].game.toAct(snapshot.view);
  const missed = acting.find((seat) => seats[seat]!.away && !seats[seat]!.bot);
  const standIn = missed !== undefined && (
    <button
      type="button"
      className="button"
      onClick={() => send({ type: "bot", seat: missed, bot: SUBSTITUTE })}
    >
      Let a bot stand in
    </button>
  );
  return (
    <TableScreen
      snapshot={snapshot}
      notes={seats.map(noteOn)}
      act={send}
      busy={busy}
      notice={notice}
      warning={room.saved ? null : "The server is not saving this room"}
      whileWaiting={standIn}
    >
      <Sheet title="Seats" badge={waiting.length}>
        <Seats room={room} send={send} />
        <p className="notice">{notice}</p>
      </Sheet>
    </TableScreen>
  );
}
