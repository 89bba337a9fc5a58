import type { ReactNode } from "react";
import { capitalised, KITS } from "../../shared/games";
import type { RoomInfo } from "../../shared/protocol";
import { BotSelect } from "../home/bot-select";
import { BLURBS } from "../table/guide";
import { NameForm } from "./name-form";
import type { RoomLink } from "./use-room";

/** The address to send to friends. */
export function RoomAddress(): ReactNode {
  return (
    <label className="field">
      Link to this room
      <input readOnly value={location.href} onFocus={({ target }) => target.select()} />
    </label>
  );
}

/** A room before its first deal: who sits where, and who is still missing. */
export function Lobby({ room, notice, send }: RoomLink & { readonly room: RoomInfo }): ReactNode {
  const { setup, seats } = room;
  const seated = room.seat !== null;
  const full = seats.every(({ person, bot }) => person || bot);
  return (
    <main className="page">
      <h1>{KITS[setup.game].title}</h1>
      <p>{BLURBS[setup.game]}</p>
      <section className="panel">
        <RoomAddress />
        {[...seats.entries()].map(([seat, { person, bot, away }]) => {
          const label = `Seat ${seat + 1}`;
          const setBot = (next: string | null): void => send({ type: "bot", seat, bot: next });
          return seated && !person ? (
            <BotSelect key={seat} label={label} game={setup.game} bot={bot} none="Empty" onChange={setBot} />
          ) : (
            <p key={seat} className="field">
              {label}
              <b className="occupant">
                <bdi>{person ?? (bot ? capitalised(bot) : "Empty")}</bdi>
                <small>{seat === room.seat ? " you" : away && " away"}</small>
              </b>
            </p>
          );
        })}
        {seated && (
          <button type="button" className="button primary" onClick={() => send({ type: "deal" })}>
            Deal
          </button>
        )}
        {!seated && !full && <NameForm action="Take a seat" onName={(name) => send({ type: "sit", name })} />}
        {!seated && <small>Without a seat, you will watch the game when it begins.</small>}
        <p role="alert">{notice}</p>
      </section>
      <a href="/#">Menu</a>
    </main>
  );
}
