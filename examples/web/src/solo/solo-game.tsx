import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Dealer } from "../../shared/dealer";
import { capitalised, distinctNames } from "../../shared/games";
import { refusalOf } from "../../shared/refused";
import { dealAgain, makeMove, snapshotFor, type Table, undoMove } from "../../shared/table";
import { Home } from "../home/home";
import { type Action, TableScreen } from "../table/table-screen";
import { type Solo, YOU } from "./save-format";
import { loadGame, saveGame } from "./saved-game";
import { thinkInWorker } from "./think-in-worker";

function after(table: Table, action: Action): Table {
  if (action.type === "move") return makeMove(table, YOU, action.move);
  return action.type === "undo" ? undoMove(table, YOU) : dealAgain(table);
}

function SoloTable({ solo }: { readonly solo: Solo }): ReactNode {
  const [table, setTable] = useState(solo.table);
  const [notice, setNotice] = useState<string | null>(null);
  const [dealer] = useState(
    () =>
      new Dealer(solo.table, {
        think: thinkInWorker,
        pace: solo.pace,
        botAt: (seat) => solo.bots[seat - 1] ?? null,
        onChange(next) {
          setTable(next);
          setNotice(saveGame({ ...solo, table: next }) ? null : "This browser is not saving the game");
        },
      }),
  );
  useEffect(() => {
    dealer.wake();
    return () => dealer.stop();
  }, [dealer]);

  const act = (action: Action): void => {
    // A bot may have moved since the page was last drawn.
    const refusal = refusalOf(() => dealer.update(after(dealer.table, action)));
    if (refusal) setNotice(refusal);
  };
  const snapshot = useMemo(() => snapshotFor(table, YOU), [table]);
  const players = distinctNames(["You", ...solo.bots.map(capitalised)]).map((name) => ({ name }));
  return <TableScreen snapshot={snapshot} players={players} act={act} notice={notice} />;
}

/** The saved game against bots, or the menu if there is none that opens. */
export function SoloGame(): ReactNode {
  const [saved, setSaved] = useState(loadGame);
  return saved?.solo ? <SoloTable solo={saved.solo} /> : <Home onDealt={() => setSaved(loadGame())} />;
}
