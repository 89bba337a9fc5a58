import { describeChoice, gameFor } from "cardshed/variants";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { type Either, KITS, SUBSTITUTE } from "../../shared/games";
import { gameOf } from "../../shared/setup";
import type { Snapshot } from "../../shared/snapshot";
import { capitalised, cardText, formatterFor, listed } from "../../shared/words";
import { ignoreSecondTap } from "../double-tap";
import { KingsCornerBoard } from "../kings-corner/board";
import { PalaceBoard } from "../palace/board";
import { FlyingCards } from "./flying-cards";
import { GameLog } from "./game-log";
import { Controls, Rules } from "./guide";
import { linesOf, wasSubstituted } from "./log-lines";
import { PromptContext, type PromptParts } from "./prompt";
import { Question } from "./question";
import { ResultCard } from "./result";
import { Scores } from "./scores";
import { Sheet } from "./sheet";
import { Tools } from "./tools";
import { useKeyboard } from "./use-keyboard";
import { useMissedJump } from "./use-missed-jump";
import { useNews, useWordsFor } from "./use-remarks";
import { useSelection } from "./use-selection";
import { useStage } from "./use-stage";

/** What a player can ask of a table, wherever it is kept. */
export type Action = { readonly revision: number } & (
  | { readonly type: "move"; readonly move: Either["move"] }
  | { readonly type: "undo" }
  | { readonly type: "deal"; readonly emptySeats?: "drop" | "fill" | undefined }
);

interface Props {
  readonly snapshot: Snapshot;
  /** A few words on each seat, such as "away". */
  readonly notes?: readonly (string | undefined)[];
  readonly act: (action: Action) => void;
  /** Whether the table cannot be reached, or has yet to answer the last action. */
  readonly busy?: boolean;
  /** Why the last action failed, or that the connection is lost. */
  readonly notice: string | null;
  /** Lasting trouble that does not stop play. */
  readonly warning: string | null;
  /** A button that takes the place of the game's own. */
  readonly instead?: ReactNode;
  /** How many seats have been given up, and not taken again. */
  readonly emptySeats?: number;
  /** More buttons for the header. */
  readonly children?: ReactNode;
}

/** A game in play. It knows only a snapshot, so it serves a game alone, a seat and a spectator alike. */
export function TableScreen(props: Props): ReactNode {
  const { snapshot, notes = [], act, busy = false, notice, warning, instead, children } = props;
  const { view, revision, names } = snapshot;
  const { title } = KITS[view.game];
  const game = gameOf(snapshot.setup);
  const stage = useStage(snapshot);
  const felt = useRef<HTMLElement>(null);
  useKeyboard(felt, revision);
  // On a phone the menu was scrolled to its end to reach "Deal".
  useEffect(() => void scrollTo(0, 0), []);

  const lines = linesOf(snapshot);
  const yours = !snapshot.result && game.legalMoves(view).length > 0;
  const [said, say] = useWordsFor(revision);
  // Others finish their swaps while the viewer is still making the one that was hinted.
  const [hint, setHint] = useWordsFor(yours && view.phase === "arrange" ? "swap" : revision);
  const [news, clearNews] = useNews(snapshot, lines);
  const [sentAt, setSentAt] = useState<number | null>(null);
  const send = (action: Action): void => {
    ignoreSecondTap();
    say(null);
    if (busy) return;
    setSentAt(revision);
    clearNews();
    act(action);
  };
  const [unanswered, setUnanswered] = useSelection<Either["move"]>(view);
  const attempt = (move: Either["move"]): void => {
    const check = game.checkMove(view, move);
    if (check.ok) send({ type: "move", move, revision });
    else if (check.reason?.kind === "choice-needed") {
      ignoreSecondTap();
      say(null);
      setUnanswered(move);
    } else say(formatterFor(game, names).refusal(check));
  };
  const players = names.map((name, seat) => {
    const substituted = wasSubstituted(snapshot, seat);
    return { name, note: substituted ? `${capitalised(SUBSTITUTE)} moved for it` : notes[seat] };
  });
  const board = { players, attempt, say };

  const acting = snapshot.result ? [] : game.toAct(view).map((seat) => names[seat]!);
  const mayJump = yours && !game.toAct(view).includes(view.viewer!);
  const missedJump = useMissedJump(mayJump, sentAt === revision - 1);
  const holdLatePress = (press: MouseEvent): void => {
    if (!missedJump() || !(press.target as Element).closest(".piece")) return;
    press.stopPropagation();
    say("Too late to jump in");
  };
  const watching = view.viewer === null ? "You are watching. " : "";
  const prompt: PromptParts = {
    status: watching + (acting.length > 0 ? `Waiting for ${listed(acting)}` : ""),
    yours,
    remark: (busy ? null : said) ?? notice ?? hint,
    news,
    playing: snapshot.playing.some((seat) => seat === view.viewer),
    instead: !snapshot.result && instead,
    tools: (
      <Tools
        snapshot={snapshot}
        yours={yours}
        say={say}
        onHint={setHint}
        onUndo={() => send({ type: "undo", revision })}
      />
    ),
  };

  return (
    <div className="screen">
      <header>
        {warning ? <p role="alert">{warning}</p> : <h1>{title}</h1>}
        {children}
        <Sheet id="rules" title="Rules">
          <Rules setup={snapshot.setup} />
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
        {unanswered && (
          <Question
            asked={describeChoice(game, view, unanswered, { names, card: cardText })!}
            onAnswer={(choice) => attempt({ ...unanswered, choice })}
            onCancel={() => setUnanswered(null)}
          />
        )}
        <ResultCard
          snapshot={snapshot}
          notice={notice}
          emptySeats={props.emptySeats ?? 0}
          onDeal={(emptySeats) => send({ type: "deal", revision, emptySeats })}
        >
          {view.viewer === null && instead}
        </ResultCard>
      </main>
      <aside>
        <Scores snapshot={snapshot} />
        <GameLog lines={lines} />
      </aside>
      <FlyingCards stage={stage} />
    </div>
  );
}
