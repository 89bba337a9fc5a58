import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Dealer } from "../../shared/dealer";
import { refusalOf } from "../../shared/refused";
import { afterDeal, afterMove, type Sitting } from "../../shared/sitting";
import { snapshotOf } from "../../shared/snapshot";
import { capitalised } from "../../shared/words";
import { Home } from "../home/home";
import { recall, remember, useRecalled } from "../storage";
import { Choice } from "../table/choice";
import { Sheet } from "../table/sheet";
import { TableScreen } from "../table/table-screen";
import { thinkInWorker } from "../worker-pool";
import { readSave, SAVE, type Solo, writeSave, YOU } from "./save-format";

interface Props {
  readonly solo: Solo;
  /** The save that `solo` was read from. */
  readonly text: string;
  readonly reopen: () => void;
}

function SoloTable({ solo, text, reopen }: Props): ReactNode {
  const [sitting, setSitting] = useState(solo.sitting);
  const [saving, setSaving] = useState(true);
  const [notice, setNotice] = useState<string | null>(null);
  // This tab writes only over the save that it last read or wrote. Any other is from a newer tab.
  const own = useRef(text);
  const latest = useRecalled(SAVE);
  const outdated = latest !== own.current;
  const [dealer] = useState(
    () =>
      new Dealer(solo.sitting, {
        think: thinkInWorker,
        pace: solo.pace,
        watched: false,
        botAt: (seat) => solo.bots[seat - 1] ?? null,
        onChange(next) {
          if (recall(SAVE) === own.current) {
            own.current = writeSave({ ...solo, sitting: next });
            setSaving(remember(SAVE, own.current));
          }
          setSitting(next);
          setNotice(null);
        },
      }),
  );
  useEffect(() => {
    if (!outdated) dealer.wake();
    return () => dealer.stop();
  }, [dealer, outdated]);

  const snapshot = useMemo(() => snapshotOf(sitting, YOU), [sitting]);
  if (outdated) {
    const other = readSave(latest ?? "").solo;
    const same = other?.id === solo.id;
    return (
      <main className="page">
        <p role="alert">
          {same ? "The game has gone on in another tab." : "This game was discarded in another tab."}
        </p>
        <button type="button" className="button primary" onClick={reopen}>
          {same ? "Carry on here" : other ? "Open the new game" : "Menu"}
        </button>
      </main>
    );
  }
  // A bot may have moved since the page was last drawn, so the revision counts here too.
  const { revision, match } = snapshot;
  const act = (change: (latest: Sitting) => Sitting): void =>
    setNotice(refusalOf(() => dealer.update(change(dealer.sitting))));
  const onward = (action: string, onPress: () => void): ReactNode => {
    const deal = (): void => {
      onPress();
      act((latest) => afterDeal(latest, YOU, revision));
    };
    return (
      <>
        <Choice className="button primary" legal onChoose={deal}>
          {action}
        </Choice>
        {match.over && (
          <a className="button" href="/#">
            Change the rules
          </a>
        )}
      </>
    );
  };
  return (
    <TableScreen
      snapshot={snapshot}
      onMove={(move) => act((latest) => afterMove(latest, YOU, move, revision))}
      onward={onward}
      notice={notice}
      warning={saving ? null : "This browser is not saving the game"}
    >
      <Sheet id="seats" title="Seats">
        {solo.bots.map((bot, i) => (
          <p key={sitting.names[i + 1]}>{`${sitting.names[i + 1]} is the ${capitalised(bot)} bot.`}</p>
        ))}
      </Sheet>
    </TableScreen>
  );
}

function open(times: number): { times: number; text: string; solo: Solo | undefined } {
  const text = recall(SAVE) ?? "";
  return { times, text, solo: readSave(text).solo };
}

/** The saved game against bots, or the menu if there is none that opens. */
export function SoloGame(): ReactNode {
  const [{ times, text, solo }, setOpened] = useState(() => open(0));
  const reopen = (): void => setOpened(open(times + 1));
  return solo ? <SoloTable key={times} solo={solo} text={text} reopen={reopen} /> : <Home onDealt={reopen} />;
}
