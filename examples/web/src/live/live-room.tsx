import type { ReactNode } from "react";
import { cardHolders } from "../../shared/asides";
import { KITS } from "../../shared/games";
import type { RoomInfo } from "../../shared/protocol";
import { capitalised } from "../../shared/words";
import { Rules } from "../table/guide";
import { Sheet } from "../table/sheet";
import { TableScreen } from "../table/table-screen";
import { SEATS_SHEET, seatButton } from "./seat-buttons";
import { Seats } from "./seats";
import { type RoomLink, useRoom } from "./use-room";

function noteOn({ seats, idle, snapshot }: RoomInfo, seat: number): string | undefined {
  const { person, bot, away } = seats[seat]!;
  if (!person && !bot) return "(seat free)";
  if (person && bot) return `${capitalised(bot)} stands in`;
  if (idle.includes(seat)) return "not moving";
  if (away) return "away";
  const { names, asides } = snapshot!;
  return cardHolders(names, asides)[seat] === names[seat] ? undefined : "(new: plays next deal)";
}

function Lobby({ room, notice, send }: RoomLink & { readonly room: RoomInfo }): ReactNode {
  return (
    <main className="page">
      <h1>{KITS[room.setup.game].title}</h1>
      <section className="panel">
        <Seats room={room} send={send} />
        {room.seat !== null && (
          <button
            type="button"
            className="button primary"
            onClick={() => send({ type: "deal", revision: 0 })}
          >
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
  return (
    <TableScreen
      snapshot={snapshot}
      notes={seats.map((_, seat) => noteOn(room, seat))}
      act={send}
      busy={busy}
      notice={notice ?? room.lostSeat}
      warning={room.saved ? null : "The server is not saving this room"}
      emptySeats={seats.filter(({ person, bot }) => !person && !bot).length}
      instead={seatButton({ room, send }, snapshot.result ? [] : acting)}
    >
      <Sheet id={SEATS_SHEET} title="Seats" badge={waiting.length}>
        <Seats room={room} send={send} />
        <p className="notice">{notice}</p>
      </Sheet>
    </TableScreen>
  );
}
