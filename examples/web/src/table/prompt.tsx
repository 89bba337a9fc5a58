import { createContext, type ReactNode, use } from "react";

/** What the prompt shows on either board. */
export interface PromptParts {
  /** Whom the game is waiting for. */
  readonly status: string;
  /** Whether the viewer has a move. */
  readonly yours: boolean;
  /** A refusal, a hint or trouble with the connection. It takes the place of the other words. */
  readonly remark: string | null;
  /** What the viewer might have missed, since on a phone the log is out of sight. */
  readonly news: string | null;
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

/** The strip above the hand. Its height is fixed, so that no button moves when the words change. */
export function Prompt({ advice, children }: Props): ReactNode {
  const { status, yours, remark, news, playing, instead, tools } = use(PromptContext)!;
  return (
    <div className="prompt" data-yours={yours}>
      <div className="words">
        <p role="status">
          {!remark && news && <span className="notice">{news}. </span>}
          {!remark && (yours ? advice : status)}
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
