import type { AnyView } from "cardshed";
import { createContext, type ReactNode, use } from "react";
import { KITS } from "../../shared/games";
import type { Player } from "./board-props";

/** What every game's prompt shows, whichever board it is on. */
export const PromptContext = createContext<{ remark: string | null; undo: ReactNode; result: ReactNode }>({
  remark: null,
  undo: null,
  result: null,
});

interface Props {
  readonly view: AnyView;
  readonly players: readonly Player[];
  /** What to tell the viewer when they must act. */
  readonly hint: string;
  /** The game's own buttons. */
  readonly children?: ReactNode;
}

/** The strip above the hand: whose turn it is, why a move was refused, and the buttons. */
export function Prompt({ view, players, hint, children }: Props): ReactNode {
  const { remark, undo, result } = use(PromptContext);
  const acting = KITS[view.game].game.toAct(view);
  const yours = acting.some((seat) => seat === view.viewer);
  const waiting = `Waiting for ${acting.map((seat) => players[seat]!.name).join(", ")}`;
  return (
    <div className="prompt" data-yours={yours}>
      {result}
      <div className="words">
        <p role="status">{acting.length > 0 && (yours ? hint : waiting)}</p>
        <p role="alert">{remark}</p>
      </div>
      {view.viewer !== null && acting.length > 0 && (
        <div className="actions">
          {children}
          {undo}
        </div>
      )}
    </div>
  );
}
