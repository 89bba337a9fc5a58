import type { ReactNode } from "react";
import { SUBSTITUTE } from "../../shared/games";
import type { Snapshot } from "../../shared/snapshot";
import { capitalised, formatterFor } from "../../shared/words";

/** What has happened in this deal. Screen readers announce each new line. */
export function GameLog({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const { view, log, logOffset, names } = snapshot;
  const formatter = formatterFor(view.game, names);
  const lines = log.map((line, i) => ({ id: logOffset + i, line }));
  return (
    <section className="panel log">
      <h2>Game log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div role="log" aria-label="Game log" tabIndex={0}>
        <ol>
          {lines.map(({ id, line }) => (
            <li key={id} className={line.type}>
              {line.type === "substituted"
                ? `${names[line.player]} did not answer in time, so ${capitalised(SUBSTITUTE)} chose its move`
                : formatter.event(line)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
