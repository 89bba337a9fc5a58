import { createContext, type ReactNode, use } from "react";

/** What the prompt shows on either board. */
export interface PromptParts {
  /** What the house rules remember that the cards do not show. */
  readonly status: readonly string[];
  /** Whom the game is waiting for. */
  readonly waiting: string;
  /** Whether the viewer has a move. */
  readonly yours: boolean;
  /** A refusal, a hint or trouble with the connection. It takes the place of the news and the advice. */
  readonly remark: string | null;
  /** Sentences that go before the advice. */
  readonly news: readonly string[];
  /** Whether the viewer has cards in a deal that is going on. */
  readonly playing: boolean;
  /** A button that takes the place of the game's own. */
  readonly instead: ReactNode;
  /** The buttons that both games have. */
  readonly tools: ReactNode;
}

/** Carries the {@link PromptParts} past the boards. */
export const PromptContext = createContext<PromptParts | null>(null);

interface Props {
  /** What to tell the viewer when they have a move. */
  readonly advice?: string;
  /** The game's own buttons. */
  readonly children?: ReactNode;
}

/** The strip above the hand. It has room for the usual words, so that no button moves when they change. */
export function Prompt({ advice, children }: Props): ReactNode {
  const { status, waiting, yours, remark, news, playing, instead, tools } = use(PromptContext)!;
  return (
    <div className="prompt" data-yours={yours}>
      <ul className="status" aria-label="House rules now" aria-live="polite">
        {status.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <div className="words">
        <p role="status">
          {!remark && <span className="notice">{news.map((text) => `${text.replace(/\.$/, "")}. `)}</span>}
          {!remark && (yours ? advice : waiting)}
        </p>
        <p role="alert">{remark}</p>
      </div>
      <div className="actions">
        {instead || (playing && children)}
        {playing && tools}
      </div>
    </div>
  );
}
