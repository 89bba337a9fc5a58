import type { ReactNode } from "react";
import { KITS } from "../../shared/games";
import type { Snapshot } from "../../shared/table";
import { withSuitSigns } from "../cards/labels";

/** What has happened in this deal. Screen readers announce each new line. */
export function GameLog({
  snapshot,
  names,
}: {
  readonly snapshot: Snapshot;
  readonly names: string[];
}): ReactNode {
  const { view, log, logOffset } = snapshot;
  const { formatEvent } = KITS[view.game].game;
  const lines = log.map((event, i) => ({ id: logOffset + i, event }));
  return (
    <section className="panel log">
      <h2>Game log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div role="log" aria-label="Game log" tabIndex={0}>
        <ol>
          {lines.map(({ id, event }) => (
            <li key={id} className={event.type}>
              {withSuitSigns(formatEvent(event, names), names)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
