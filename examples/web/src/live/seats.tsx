import type { ReactNode } from "react";
import { MOST_SEATS } from "../../shared/draft";
import type { Request, RoomInfo } from "../../shared/protocol";
import { partnerOf, type Teams, teamName } from "../../shared/status";
import { capitalised } from "../../shared/words";
import { BotSelect } from "../home/bot-select";
import { LinkField } from "../home/link-field";
import { NameForm } from "./name-form";

interface Props {
  readonly room: RoomInfo;
  readonly teams: Teams;
  readonly send: (request: Request) => void;
}

function button(words: string, onClick: () => void): ReactNode {
  return (
    <button key={words} type="button" className="button" onClick={onClick}>
      {words}
    </button>
  );
}

function SeatRow({ room, teams, send, seat }: Props & { readonly seat: number }): ReactNode {
  const { name, person, bot, away } = room.seats[seat]!;
  const seated = room.seat !== null;
  const own = seat === room.seat;
  const playing = room.snapshot?.playing.includes(seat) ?? false;
  const deserted = room.seats.every((other) => !other.person || other.away);
  const absent = away || room.idle.includes(seat);
  const takers =
    own || absent || !person ? room.waiting.filter(({ you }) => seated || (you && deserted)) : [];
  const choosesBot = seated && !person && !playing;
  const partner = partnerOf(teams, seat);
  const mayPair =
    seated && !room.snapshot && !own && name !== "" && partner !== undefined && partner !== room.seat;
  const tags = [
    own && "you",
    away && "away",
    !person && bot && `${capitalised(bot)} bot`,
    teamName(teams, seat),
  ];
  const select = {
    game: room.draft.game,
    bot,
    onChange: (next: string | null) => send({ type: "bot", seat, bot: next }),
  };
  const free = (): void => {
    const question = `${own ? "You" : name} will resign from this deal. Go on?`;
    if (!playing || confirm(question)) send({ type: "free", seat });
  };
  return (
    <li className="seat" aria-label={name || undefined}>
      <p className="field">
        Seat {seat + 1}
        <b className="occupant">
          <bdi>{name || "Empty"}</bdi> <small>{tags.filter(Boolean).join(", ")}</small>
        </b>
      </p>
      {choosesBot && <BotSelect {...select} label={`Bot for seat ${seat + 1}`} none="None" />}
      {seated && absent && <BotSelect {...select} label={`Stand-in for ${name}`} none="Nobody: wait" />}
      {mayPair && button(`Be ${name}'s partner`, () => send({ type: "swap", seat: partner }))}
      {(own || (seated && away)) && button(own ? "Give up your seat" : "Free the seat", free)}
      {takers.map(({ id, you, ...taker }) =>
        button(you ? "Take this seat" : `Give ${own ? "your seat" : "it"} to ${taker.name}`, () =>
          send({ type: "give", seat, to: id }),
        ),
      )}
    </li>
  );
}

/** The room's link and its seats, with all that the viewer may do about each. */
export function Seats({ room, teams, send }: Props): ReactNode {
  const { seats, seat, snapshot, waiting } = room;
  const full = seats.every(({ name }) => name);
  const asked = waiting.some(({ you }) => you);
  const mayGrow = seat !== null && full && seats.length < (snapshot?.names.length ?? MOST_SEATS);
  return (
    <>
      <LinkField label="Link to this room" link={location.href} />
      <ul>
        {[...seats.keys()].map((index) => (
          <SeatRow key={index} room={room} teams={teams} send={send} seat={index} />
        ))}
      </ul>
      {mayGrow && button("Add a seat", () => send({ type: "addSeat" }))}
      {room.lostSeat && <p className="notice">{room.lostSeat}</p>}
      {seat === null && (
        <NameForm
          actions={[
            ...(full ? [] : [["Take a seat", (name: string) => send({ type: "sit", name })] as const]),
            [full ? "Ask for a seat" : "Ask for your own seat back", (name) => send({ type: "wait", name })],
          ]}
        />
      )}
      {asked && (
        <p>
          You have asked for a seat. A player can add one, or give you their own, a bot's, or that of someone
          who is away.
        </p>
      )}
      <small>
        A bot can stand in for someone who is away, or whose turn has taken {room.idleMs / 1000} seconds. To
        move to another device, open the link there, ask for a seat, and give it yours from here.
      </small>
      <small>
        {room.spectators} watching{waiting.map(({ name }) => `; ${name} would like a seat`)}
      </small>
    </>
  );
}
