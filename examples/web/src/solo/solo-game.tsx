import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Dealer } from "../../shared/dealer";
import { makeMove, undoMove } from "../../shared/moves";
import { refusalOf } from "../../shared/refused";
import { snapshotFor } from "../../shared/snapshot";
import { dealAgain, type Table } from "../../shared/table";
import { Home } from "../home/home";
import { recall, remember, useRecalled } from "../storage";
import { type Action, TableScreen } from "../table/table-screen";
import { thinkInWorker } from "../worker-pool";
import { readSave, SAVE, type Solo, writeSave, YOU } from "./save-format";

function after(table: Table, action: Action): Table {
  if (action.type === "move") return makeMove(table, YOU, action.move);
  return action.type === "undo" ? undoMove(table, YOU) : dealAgain(table);
}

interface Props {
  readonly solo: Solo;
  /** The save that `solo` was read from. */
  readonly text: string;
  readonly reopen: () => void;
}

function SoloTable({ solo, text, reopen }: Props): ReactNode {
  const [table, setTable] = useState(solo.table);
  const [saving, setSaving] = useState(true);
  const [notice, setNotice] = useState<string | null>(null);
  // This tab writes only over the save that it last read or wrote. Any other is from a newer tab.
  const own = useRef(text);
  const latest = useRecalled(SAVE);
  const outdated = latest !== own.current;
  const [dealer] = useState(
    () =>
      new Dealer(solo.table, {
        think: thinkInWorker,
        pace: solo.pace,
        watched: false,
        botAt: (seat) => solo.bots[seat - 1] ?? null,
        onChange(next) {
          if (recall(SAVE) === own.current) {
            own.current = writeSave({ ...solo, table: next });
            setSaving(remember(SAVE, own.current));
          }
          setTable(next);
          setNotice(null);
        },
      }),
  );
  useEffect(() => {
    if (!outdated) dealer.wake();
    return () => dealer.stop();
  }, [dealer, outdated]);

  const snapshot = useMemo(() => snapshotFor(table, YOU), [table]);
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
  // A bot may have moved since the page was last drawn.
  const act = (action: Action): void =>
    setNotice(refusalOf(() => dealer.update(after(dealer.table, action))));
  const warning = saving ? null : "This browser is not saving the game";
  return <TableScreen snapshot={snapshot} act={act} notice={notice} warning={warning} />;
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
