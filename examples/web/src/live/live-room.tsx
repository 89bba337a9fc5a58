import type { ReactNode } from "react";
import { cardHolders } from "../../shared/asides";
import type { RoomInfo } from "../../shared/protocol";
import { gameOf } from "../../shared/setup";
import { capitalised } from "../../shared/words";
import { Sheet } from "../table/sheet";
import { TableScreen } from "../table/table-screen";
import { Lobby } from "./lobby";
import { SEATS_SHEET, seatButton } from "./seat-buttons";
import { Seats } from "./seats";
import { useRoom } from "./use-room";

function noteOn({ seats, idle, snapshot }: RoomInfo, seat: number): string | undefined {
  const { person, bot, away } = seats[seat]!;
  if (!person && !bot) return "(seat free)";
  if (person && bot) return `${capitalised(bot)} stands in`;
  if (idle.includes(seat)) return "not moving";
  if (away) return "away";
  const { names, asides } = snapshot!;
  return cardHolders(names, asides)[seat] === names[seat] ? undefined : "(new: plays next deal)";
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

  const acting = gameOf(snapshot.setup).toAct(snapshot.view);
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
