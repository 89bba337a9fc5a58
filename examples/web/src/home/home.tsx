import type { Card } from "cardshed";
import { type ReactNode, useState } from "react";
import { GAME_IDS, type GameId, KITS } from "../../shared/games";
import { problemWith } from "../../shared/setup";
import { Pile } from "../cards/pile";
import { ignoreSecondTap } from "../double-tap";
import { NameForm } from "../live/name-form";
import { ownRooms } from "../live/own-rooms";
import { createRoom } from "../live/socket";
import { ROOM } from "../routes";
import { AloneForm } from "./alone-form";
import { useMenu } from "./choices";
import { RulesForm } from "./rules-form";

const EMBLEMS: Readonly<Record<GameId, readonly Card[]>> = {
  palace: ["2C", "TD", "AS"],
  "kings-corner": ["KH", "QS", "JD"],
};

const BLURBS: Readonly<Record<GameId, string>> = {
  palace: "Shed your hand, then the cards on the table. Also called Shed and Karma.",
  "kings-corner": "A patience for several players, round a shared layout.",
};

/** The menu: a game, its rules, and whom to play it with. `onDealt` hears of a new game alone. */
export function Home({ onDealt }: { readonly onDealt?: () => void }): ReactNode {
  const menu = useMenu();
  const { setup } = menu;
  const [failure, setFailure] = useState<string | null>(null);
  const [making, setMaking] = useState(false);
  const faulty = problemWith(setup) !== null;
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
            onClick={() => menu.pickGame(game)}
          >
            <Pile anchor={game} cards={EMBLEMS[game]} />
            <span>
              <b>{KITS[game].title}</b>
              <small>{BLURBS[game]}</small>
            </span>
          </button>
        ))}
      </div>
      <RulesForm {...menu} />
      <div className="pair">
        <AloneForm {...menu} disabled={faulty} onDealt={onDealt} />
        <section className="panel">
          <h2>With friends</h2>
          <small>Make a room and send them its link. Bots can fill the seats that are left.</small>
          <NameForm action="Make a room" disabled={making || faulty} onName={makeRoom} />
          {failure && <p role="alert">{failure}</p>}
        </section>
      </div>
    </main>
  );
}
