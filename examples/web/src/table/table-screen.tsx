import { createFormatter, describeStatus } from "cardshed";
import { gameFor } from "cardshed/variants";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { draftOf } from "../../shared/draft";
import { type Either, SUBSTITUTE, TITLES } from "../../shared/games";
import type { Snapshot } from "../../shared/snapshot";
import { statusIn } from "../../shared/status";
import { capitalised, listed, wordsWith } from "../../shared/words";
import { ignoreSecondTap } from "../double-tap";
import { KingsCornerBoard } from "../kings-corner/board";
import { PalaceBoard } from "../palace/board";
import { linkTo } from "../routes";
import { FlyingCards } from "./flying-cards";
import { GameLog } from "./game-log";
import { Controls, Rules } from "./guide";
import { linesOf, wasSubstituted } from "./log-lines";
import { newsIn } from "./news";
import { PromptContext, type PromptParts } from "./prompt";
import { type Onward, ResultCard } from "./result";
import { Scores } from "./scores";
import { Sheet } from "./sheet";
import { Tools } from "./tools";
import { useKeyboard } from "./use-keyboard";
import { useMissedJump } from "./use-missed-jump";
import { useStage } from "./use-stage";
import { useWordsFor } from "./use-words-for";

/** A move, or taking one back. */
type Action = Either["move"] | { readonly type: "undo" };

interface Props {
  readonly snapshot: Snapshot;
  /** A few words on each seat, such as "away". */
  readonly notes?: readonly (string | undefined)[];
  readonly onMove: (action: Action) => void;
  readonly onward: Onward;
  /** Whether the table cannot be reached, or has yet to answer the last action. */
  readonly busy?: boolean;
  /** Why the last action failed, or that the connection is lost. */
  readonly notice: string | null;
  /** Lasting trouble that does not stop play. */
  readonly warning: string | null;
  /** A button that takes the place of the game's own. */
  readonly instead?: ReactNode;
  /** More buttons for the header. */
  readonly children?: ReactNode;
}

/** A game in play. It knows only a snapshot, so it serves a game alone, a seat and a spectator alike. */
export function TableScreen(props: Props): ReactNode {
  const { snapshot, onMove, onward, busy = false, notice, warning, instead, children } = props;
  const { view, revision, names, setup } = snapshot;
  const game = gameFor(view);
  const stage = useStage(snapshot);
  const felt = useRef<HTMLElement>(null);
  useKeyboard(felt, revision);
  // On a phone the menu was scrolled to its end to reach "Deal".
  useEffect(() => void scrollTo(0, 0), []);

  const yours = !snapshot.result && game.legalMoves(view).length > 0;
  const [said, say] = useWordsFor(revision);
  // Others finish their swaps while the viewer is still making the one that was hinted.
  const [hint, setHint] = useWordsFor(yours && view.phase === "arrange" ? "swap" : revision);
  const [tooLate, setTooLate] = useWordsFor(revision);
  const [sentAt, setSentAt] = useState<number | null>(null);
  const send = (action: Action): void => {
    ignoreSecondTap();
    say(null);
    if (busy) return;
    setSentAt(revision);
    onMove(action);
  };
  const attempt = (move: Either["move"]): void => {
    const check = game.checkMove(view, move);
    if (check.ok) send(move);
    else say(createFormatter(game, wordsWith(names)).refusal(check));
  };
  const notes = names.map((_, seat) =>
    wasSubstituted(snapshot, seat) ? `${capitalised(SUBSTITUTE)} moved for it` : props.notes?.[seat],
  );
  const board = { names, notes, attempt, say };

  const acting = snapshot.result ? [] : game.toAct(view).map((seat) => names[seat]!);
  const mayJump = yours && !game.toAct(view).includes(view.viewer!);
  const missedJump = useMissedJump(mayJump, sentAt === revision - 1);
  const holdLatePress = (press: MouseEvent): void => {
    if (!missedJump() || !(press.target as Element).closest(".piece")) return;
    press.stopPropagation();
    setTooLate("Too late to jump in");
  };
  const playing = snapshot.playing.some((seat) => seat === view.viewer);
  const watching = playing ? "" : "You are watching. ";
  const status = describeStatus(game, view, wordsWith(names, view.viewer));
  const paid = statusIn(view, "pot")?.paid[view.viewer ?? -1];
  const prompt: PromptParts = {
    status: status.map(({ kind, text }) =>
      kind === "pot" && playing ? `${text}. You have paid ${paid}` : text,
    ),
    waiting: acting.length > 0 ? `${watching}Waiting for ${listed(acting)}` : "",
    yours,
    remark: busy ? notice : (said ?? hint),
    // A request that came too late must not hide what the viewer is to do now.
    news: [...newsIn(snapshot), tooLate, notice].filter((text) => text !== null),
    playing,
    instead: !snapshot.result && instead,
    tools: (
      <Tools
        snapshot={snapshot}
        yours={yours}
        say={say}
        onHint={setHint}
        onUndo={() => send({ type: "undo" })}
      />
    ),
  };

  return (
    <div className="screen">
      <header>
        {warning ? <p role="alert">{warning}</p> : <h1>{TITLES[view.game]}</h1>}
        {children}
        <Sheet id="rules" title="Rules">
          <Rules setup={setup} />
          <a href={linkTo(draftOf(setup))}>Keep these rules</a>
          <Controls />
        </Sheet>
        <a href="/#">Menu</a>
      </header>
      <main
        ref={felt}
        className={`felt ${view.game}`}
        aria-busy={busy}
        data-revision={revision}
        onClickCapture={holdLatePress}
      >
        <PromptContext value={prompt}>
          {view.game === "palace" ? (
            <PalaceBoard
              {...board}
              game={gameFor(view)}
              view={view}
              layout={stage?.layout.game === view.game ? stage.layout : view}
            />
          ) : (
            <KingsCornerBoard
              {...board}
              game={gameFor(view)}
              view={view}
              layout={stage?.layout.game === view.game ? stage.layout : view}
            />
          )}
        </PromptContext>
        <ResultCard snapshot={snapshot} notice={notice} onward={onward} />
      </main>
      <aside>
        <Scores snapshot={snapshot} />
        <GameLog lines={linesOf(snapshot)} />
      </aside>
      <FlyingCards stage={stage} />
    </div>
  );
}
