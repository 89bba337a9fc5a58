import { checkSetup } from "cardshed/table";
import { type ReactNode, useEffect, useState } from "react";
import { type Change, setupOf } from "../../shared/draft";
import { TITLES } from "../../shared/games";
import type { RoomInfo } from "../../shared/protocol";
import { type Teams, teamsIn } from "../../shared/status";
import { followEdit, followLobby, useChoices } from "../home/choices";
import { RulesForm } from "../home/rules-form";
import { linkTo } from "../routes";
import { Rules } from "../table/guide";
import { LastResult } from "../table/result";
import { DealButtons } from "./deal-buttons";
import { Seats } from "./seats";
import type { RoomLink } from "./use-room";

/** The teams of a deal to those who are seated, or to every seat if they alone cannot play these rules. */
function teamsFor({ draft, seats }: RoomInfo): Teams {
  for (const emptySeats of [seats.flatMap(({ name }, seat) => (name ? [] : seat)), []]) {
    const check = checkSetup({ ...setupOf(draft), players: seats.length - emptySeats.length });
    if (!check.ok) continue;
    const state = check.game.deal({ players: seats.length, rules: check.setup.rules, emptySeats });
    return teamsIn(check.game.viewFor(state, null));
  }
  return [];
}

/** A room before a match. Any player can change the seats and the rules. */
export function Lobby({
  id,
  room,
  notice,
  send,
}: RoomLink & { readonly id: string; readonly room: RoomInfo }): ReactNode {
  const { draft, previous } = room;
  const [edited, setEdited] = useState(false);
  const { room: followed, changed } = useChoices();
  const follows = (followed === id && !changed) || edited;
  useEffect(() => {
    if (follows) followLobby(id, draft);
  }, [follows, id, draft]);
  const onChange = (change: Change): void => {
    setEdited(true);
    followEdit(id, draft.game, change);
    send({ type: "change", change });
  };
  const teams = teamsFor(room);
  const seated = room.seat !== null;
  const check = checkSetup(setupOf(draft));
  return (
    <main className="page">
      <h1>{TITLES[draft.game]}</h1>
      <section className="panel">
        {previous && <LastResult result={previous} />}
        <Seats room={room} send={send} teams={teams} />
        {teams.length > 0 && teams.flat().length < room.seats.length && (
          <p>These are the teams of those who are seated. Filling the empty seats changes them.</p>
        )}
        {seated && (
          <DealButtons room={room} action="Deal" onDeal={(withBots) => send({ type: "deal", withBots })} />
        )}
        <p role="alert">{notice}</p>
      </section>
      {seated && <RulesForm draft={draft} onChange={onChange} />}
      {check.ok && (
        <section className="panel" aria-label="Rules">
          <Rules setup={check.setup} />
          <a href={linkTo(draft)}>Keep these rules</a>
        </section>
      )}
      <a href="/#">Menu</a>
    </main>
  );
}
