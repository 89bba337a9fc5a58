import type { Card } from "cardshed";
import { type ReactNode, useState } from "react";
import { GAME_IDS, type GameId, KITS } from "../../shared/games";
import { refusalOf } from "../../shared/refused";
import type { Setup } from "../../shared/setup";
import { openTable } from "../../shared/table";
import { Pile } from "../cards/pile";
import { ignoreSecondTap } from "../double-tap";
import { NameForm } from "../live/name-form";
import { ownRooms } from "../live/own-rooms";
import { createRoom } from "../live/socket";
import { ROOM } from "../routes";
import { BLURBS } from "../table/guide";
import { AloneForm } from "./alone-form";
import { LENGTHS, RulesForm } from "./rules-form";

const EMBLEMS: Readonly<Record<GameId, readonly Card[]>> = {
  palace: ["2C", "TD", "AS"],
  "kings-corner": ["KH", "QS", "JD"],
};

/** The menu: a game, its rules, and whom to play it with. `onDealt` hears of a new game alone. */
export function Home({ onDealt }: { readonly onDealt?: () => void }): ReactNode {
  const [setup, setSetup] = useState<Setup>({
    game: "palace",
    players: 3,
    rules: {},
    length: LENGTHS[0]![0],
  });
  const [failure, setFailure] = useState<string | null>(null);
  const [making, setMaking] = useState(false);
  const problem = refusalOf(() => openTable(setup));
  const makeRoom = (name: string): void => {
    ignoreSecondTap();
    setMaking(true);
    createRoom(setup, name).then(
      (id) => location.assign(ROOM + id),
      (error: Error) => {
        setFailure(error.message);
        setMaking(false);
      },
    );
  };
  return (
    <main className="page">
      <h1>cardshed</h1>
      {ownRooms().map(({ id, title }) => (
        <a key={id} className="button primary" href={ROOM + id}>
          Back to your room: {title}
        </a>
      ))}
      <div className="pair">
        {GAME_IDS.map((game) => (
          <button
            key={game}
            type="button"
            className="panel game"
            aria-label={KITS[game].title}
            aria-pressed={game === setup.game}
            onClick={() => game !== setup.game && setSetup({ ...setup, game, rules: {} })}
          >
            <Pile anchor={game} cards={EMBLEMS[game]} />
            <span>
              <b>{KITS[game].title}</b>
              <small>{BLURBS[game]}</small>
            </span>
          </button>
        ))}
      </div>
      <RulesForm key={setup.game} setup={setup} onChange={setSetup} />
      {problem && <p role="alert">{problem}</p>}
      <div className="pair">
        <AloneForm key={setup.game} setup={setup} disabled={problem !== null} onDealt={onDealt} />
        <section className="panel">
          <h2>With friends</h2>
          <small>Make a room and send them its link. Bots can fill the seats that are left.</small>
          <NameForm action="Make a room" disabled={making || problem !== null} onName={makeRoom} />
          {failure && <p role="alert">{failure}</p>}
        </section>
      </div>
    </main>
  );
}
