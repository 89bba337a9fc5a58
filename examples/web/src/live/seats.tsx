import type { ReactNode } from "react";
import type { Request, RoomInfo } from "../../shared/protocol";
import { capitalised } from "../../shared/words";
import { BotSelect } from "../home/bot-select";
import { NameForm } from "./name-form";

interface Props {
  readonly room: RoomInfo;
  readonly send: (request: Request) => void;
}

function SeatRow({ room, send, index }: Props & { readonly index: number }): ReactNode {
  const { person, bot, away } = room.seats[index]!;
  const seated = room.seat !== null;
  const own = index === room.seat;
  const playing = room.snapshot?.playing.includes(index) ?? false;
  const deserted = room.seats.every((seat) => !seat.person || seat.away);
  const absent = away || room.idle.includes(index);
  const takers =
    own || absent || !person ? room.waiting.filter(({ you }) => seated || (you && deserted)) : [];
  const label = `Seat ${index + 1}`;
  const select = {
    game: room.setup.game,
    bot,
    onChange: (next: string | null) => send({ type: "bot", seat: index, bot: next }),
  };
  const free = (): void => {
    const question = `${own ? "You" : person} will resign from this deal. Go on?`;
    if (!playing || confirm(question)) send({ type: "free", seat: index });
  };
  return (
    <li className="seat" aria-label={person ?? undefined}>
      {seated && !person && !playing ? (
        <BotSelect {...select} label={label} none="Empty" />
      ) : (
        <p className="field">
          {label}
          <b className="occupant">
            <bdi>{person ?? capitalised(bot ?? "empty")}</bdi>
            <small>{own ? " you" : away && " away"}</small>
          </b>
        </p>
      )}
      {seated && absent && <BotSelect {...select} label={`Stand-in for ${person}`} none="Nobody: wait" />}
      {(own || (seated && away)) && (
        <button type="button" className="button" onClick={free}>
          {own ? "Give up your seat" : "Free the seat"}
        </button>
      )}
      {takers.map(({ id, name, you }) => (
        <button
          key={id}
          type="button"
          className="button"
          onClick={() => send({ type: "give", seat: index, to: id })}
        >
          {you ? "Take this seat" : `Give ${own ? "your seat" : "it"} to ${name}`}
        </button>
      ))}
    </li>
  );
}

/** The room's link and its seats, with all that the viewer may do about each. */
export function Seats({ room, send }: Props): ReactNode {
  const type = room.seats.every(({ person, bot }) => person || bot) ? "wait" : "sit";
  const asked = room.waiting.some(({ you }) => you);
  return (
    <>
      <label className="field">
        Link to this room
        <input readOnly value={location.href} onFocus={({ target }) => target.select()} />
      </label>
      <ul>
        {[...room.seats.keys()].map((index) => (
          <SeatRow key={index} room={room} send={send} index={index} />
        ))}
      </ul>
      {room.lostSeat && <p className="notice">{room.lostSeat}</p>}
      {room.seat === null && (type === "sit" || !asked) && (
        <NameForm
          action={type === "sit" ? "Take a seat" : "Ask for a seat"}
          onName={(name) => send({ type, name })}
        />
      )}
      {asked && (
        <p>
          You have asked for a seat. A player can give you their own, a bot's, or that of someone who is away.
        </p>
      )}
      <small>
        A bot can stand in for someone who is away, or has not moved for {room.idleMs / 1000} seconds. To move
        to another device, open the link there, ask for a seat, and give it yours from here.
      </small>
      <small>
        {room.spectators} watching{room.waiting.map(({ name }) => `; ${name} would like a seat`)}
      </small>
    </>
  );
}
