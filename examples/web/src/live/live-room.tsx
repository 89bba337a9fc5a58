import type { ReactNode } from "react";
import { capitalised, distinctNames } from "../../shared/games";
import type { SeatInfo } from "../../shared/protocol";
import { BotSelect } from "../home/bot-select";
import type { Player } from "../table/board-props";
import { TableScreen } from "../table/table-screen";
import { Lobby, RoomAddress } from "./lobby";
import { useRoom } from "./use-room";

function playersOf(seats: readonly SeatInfo[]): Player[] {
  const names = distinctNames(seats.map(({ person, bot }) => person ?? capitalised(bot!)));
  return seats.map(({ away }, seat) => ({ name: names[seat]!, note: away ? "away" : undefined }));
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
  if (!room.snapshot) return <Lobby {...link} room={room} />;

  const absent = [...room.seats.entries()].filter(([, { away }]) => away && room.seat !== null);
  return (
    <TableScreen
      snapshot={room.snapshot}
      players={playersOf(room.seats)}
      act={send}
      busy={busy}
      notice={notice}
    >
      <section className="panel">
        <h2>
          Room <small>{room.spectators} watching</small>
        </h2>
        <RoomAddress />
        {absent.map(([seat, { person, bot }]) => (
          <BotSelect
            key={seat}
            label={`Stand-in for ${person}`}
            game={room.setup.game}
            bot={bot}
            none="Nobody: wait"
            onChange={(next) => send({ type: "bot", seat, bot: next })}
          />
        ))}
      </section>
    </TableScreen>
  );
}
