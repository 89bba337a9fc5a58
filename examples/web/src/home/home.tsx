import type { Card } from "cardshed";
import { type ReactNode, useMemo, useState } from "react";
import { applyChange, type Change, problemWith, setupOf } from "../../shared/draft";
import { GAME_IDS, type GameId, TITLES } from "../../shared/games";
import { Pile } from "../cards/pile";
import { ignoreSecondTap } from "../double-tap";
import { NameForm } from "../live/name-form";
import { ownRooms } from "../live/own-rooms";
import { createRoom } from "../live/socket";
import { ROOM, SOLO } from "../routes";
import { readSave, SAVE } from "../solo/save-format";
import { useRecalled } from "../storage";
import { AloneForm } from "./alone-form";
import { updateChoices, useChoices } from "./choices";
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
  const choices = useChoices();
  const change = (edit: Change): void =>
    updateChoices(choices.game, (last) => ({ ...last, ...applyChange(last, edit), changed: true }));
  const save = useRecalled(SAVE);
  const saved = useMemo(() => (save === null ? null : readSave(save)), [save]);
  const [failure, setFailure] = useState<string | null>(null);
  const [making, setMaking] = useState(false);
  const faulty = problemWith(setupOf(choices)) !== null;
  const makeRoom = (name: string): void => {
    ignoreSecondTap();
    setMaking(true);
    createRoom(choices, name).then(
      (room) => {
        updateChoices(choices.game, (last) => ({ ...last, room, changed: false }));
        location.assign(ROOM + room);
      },
      (error: Error) => {
        setFailure(error.message);
        setMaking(false);
      },
    );
  };
  return (
    <main className="page">
      <h1>cardshed</h1>
      {saved?.solo && (
        <a className="button primary" href={SOLO}>
          Back to your game of {TITLES[saved.solo.sitting.setup.game]}
        </a>
      )}
      {ownRooms.use().map(({ id, title }) => (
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
            aria-label={TITLES[game]}
            aria-pressed={game === choices.game}
            onClick={() => updateChoices(game, (last) => last)}
          >
            <Pile anchor={game} cards={EMBLEMS[game]} />
            <span>
              <b>{TITLES[game]}</b>
              <small>{BLURBS[game]}</small>
            </span>
          </button>
        ))}
      </div>
      <RulesForm draft={choices} onChange={change} />
      <div className="pair">
        <AloneForm choices={choices} saved={saved} disabled={faulty} onDealt={onDealt} />
        <section className="panel">
          <h2>With friends</h2>
          <small>Make a room and send them its link. Bots can fill the seats that are left.</small>
          <NameForm actions={[["Make a room", makeRoom]]} disabled={making || faulty} />
          {failure && <p role="alert">{failure}</p>}
        </section>
      </div>
    </main>
  );
}
