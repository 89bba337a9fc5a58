import type { SeatView } from "cardshed";
import type { ReactNode } from "react";
import type { Either } from "../../shared/games";
import type { Snapshot } from "../../shared/snapshot";
import { askCoach, goalAt } from "../worker-pool";

interface Props {
  readonly snapshot: Snapshot;
  /** Whether the viewer has a move. */
  readonly yours: boolean;
  /** Shows a remark, for as long as the table stays as it is in this snapshot. */
  readonly say: (remark: string | null) => void;
  readonly onHint: (hint: string) => void;
  readonly onUndo: () => void;
}

/** The buttons that both games have. */
export function Tools({ snapshot, yours, say, onHint, onUndo }: Props): ReactNode {
  const { view, names, whyNoUndo } = snapshot;
  const hint = (): void => {
    say(null);
    onHint("Thinking…");
    askCoach("hint", view as SeatView<Either>, goalAt(snapshot), names).then(onHint, () =>
      onHint("No hint could be worked out"),
    );
  };
  // One that is off can still be pressed, to learn why.
  const tool = (words: string, key: string, on: boolean, onClick: () => void): ReactNode => (
    <button
      type="button"
      className="button"
      aria-keyshortcuts={key}
      data-legal={on ? undefined : false}
      onClick={onClick}
    >
      {words}
    </button>
  );
  return (
    <>
      {tool("Hint", "H", yours, yours ? hint : () => say("You have no move just now"))}
      {tool("Undo", "U", !whyNoUndo, whyNoUndo ? () => say(whyNoUndo.message) : onUndo)}
    </>
  );
}
