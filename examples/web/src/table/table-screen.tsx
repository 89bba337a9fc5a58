import { legalMoves } from "cardshed";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Either, KITS } from "../../shared/games";
import type { Snapshot } from "../../shared/table";
import { withSuitSigns } from "../cards/labels";
import { KingsCornerBoard } from "../kings-corner/board";
import { PalaceBoard } from "../palace/board";
import type { Player } from "./board-props";
import { FlyingCards } from "./flying-cards";
import { GameLog } from "./game-log";
import { Guide } from "./guide";
import { PromptContext } from "./prompt";
import { Result, Scores } from "./scores";
import { useKeyboard } from "./use-keyboard";

/** What a player can ask of a table, wherever it is kept. */
export type Action =
  | { readonly type: "move"; readonly move: Either["move"] }
  | { readonly type: "undo" }
  | { readonly type: "deal" };

interface Props {
  readonly snapshot: Snapshot;
  readonly players: readonly Player[];
  readonly act: (action: Action) => void;
  /** Whether the table cannot be reached, or has yet to answer the last action. */
  readonly busy?: boolean;
  /** Trouble that lies outside the game, such as a lost connection. */
  readonly notice: string | null;
  /** More panels for the sidebar. */
  readonly children?: ReactNode;
}

/** A game in play. It knows only a snapshot, so it serves a game alone, a seat and a spectator alike. */
export function TableScreen({ snapshot, players, act, busy = false, notice, children }: Props): ReactNode {
  const { view, revision } = snapshot;
  const { game, title } = KITS[view.game];
  const names = players.map(({ name }) => name);
  const felt = useRef<HTMLElement>(null);
  useKeyboard(felt, revision);
  // On a phone the menu was scrolled to its end to reach "Deal".
  useEffect(() => void scrollTo(0, 0), []);

  const [said, setSaid] = useState<{ revision: number; remark: string | null } | null>(null);
  const say = (remark: string | null): void => setSaid({ revision, remark });
  const send = (action: Action): void => {
    if (!busy) act(action);
  };
  const attempt = (move: Either["move"]): void => {
    const check = game.checkMove(view, move);
    if (check.ok) send({ type: "move", move });
    else say(withSuitSigns(check.message));
  };
  const board = { players, attempt, say };
  const prompt = {
    remark: said?.revision === revision ? said.remark : null,
    result: <Result snapshot={snapshot} names={names} onDeal={() => send({ type: "deal" })} />,
    undo: (
      <button
        type="button"
        className="button"
        disabled={!snapshot.canUndo}
        onClick={() => send({ type: "undo" })}
      >
        Undo
      </button>
    ),
  };

  return (
    <div className="screen">
      <header>
        <h1>{title}</h1>
        {view.viewer === null && <small>You are watching</small>}
        <span className="notice" aria-live="assertive">
          {notice}
        </span>
        <a href="/#">Menu</a>
      </header>
      <main ref={felt} className={`felt ${view.game}`} aria-busy={busy} data-revision={revision}>
        <PromptContext value={prompt}>
          {view.game === "palace" ? (
            <PalaceBoard {...board} view={view} moves={legalMoves(view)} />
          ) : (
            <KingsCornerBoard {...board} view={view} moves={legalMoves(view)} />
          )}
        </PromptContext>
      </main>
      <aside>
        <Scores snapshot={snapshot} names={names} />
        {children}
        <GameLog snapshot={snapshot} names={names} />
        <Guide view={view} />
      </aside>
      <FlyingCards snapshot={snapshot} />
    </div>
  );
}
