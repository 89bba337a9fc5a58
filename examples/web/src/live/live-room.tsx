import { gameFor } from "cardshed/variants";
import type { ReactNode } from "react";
import { cardHolders } from "../../shared/asides";
import type { RoomInfo } from "../../shared/protocol";
import { teamsIn } from "../../shared/status";
import { capitalised } from "../../shared/words";
import { Sheet } from "../table/sheet";
import { TableScreen } from "../table/table-screen";
import { DealButtons } from "./deal-buttons";
import { Lobby } from "./lobby";
import { SEATS_SHEET, seatButton } from "./seat-buttons";
import { Seats } from "./seats";
import { useRoom } from "./use-room";

function noteOn({ seats, idle, snapshot }: RoomInfo, seat: number): string | undefined {
  const { name, person, bot, away } = seats[seat]!;
  if (!name) return "(seat free)";
  if (person && bot) return `${capitalised(bot)} stands in`;
  if (idle.includes(seat)) return "not moving";
  if (away) return "away";
  const { names, asides } = snapshot!;
  const holder = cardHolders(names, asides)[seat];
  return holder === name ? undefined : `(that was ${holder}; ${name} plays from the next deal)`;
}

/** A room on the server: its lobby, or its table. */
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
  if (!snapshot) return <Lobby {...link} id={id} room={room} />;

  const { view, result, match, revision } = snapshot;
  const instead = seatButton({ room, send }, result ? [] : gameFor(view).toAct(view));
  const onward = (action: string, onPress: () => void): ReactNode => {
    if (room.seat === null) return instead;
    const deal = (withBots: boolean): void => {
      onPress();
      send({ type: "deal", withBots });
    };
    return (
      <>
        <DealButtons room={room} action={action} onDeal={deal} />
        {match.over && (
          <button type="button" className="button" onClick={() => send({ type: "lobby" })}>
            Change the rules or seats
          </button>
        )}
      </>
    );
  };
  return (
    <TableScreen
      snapshot={snapshot}
      notes={seats.map((_, seat) => noteOn(room, seat))}
      onMove={(move) => send({ type: "move", move, revision })}
      onward={onward}
      busy={busy}
      notice={notice ?? room.lostSeat}
      warning={room.saved ? null : "The server is not saving this room"}
      instead={instead}
    >
      <Sheet id={SEATS_SHEET} title="Seats" badge={waiting.length}>
        <Seats room={room} send={send} teams={teamsIn(view)} />
        <p className="notice">{notice}</p>
      </Sheet>
    </TableScreen>
  );
}
