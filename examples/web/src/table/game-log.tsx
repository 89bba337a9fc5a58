import type { ReactNode } from "react";
import type { Line } from "./log-lines";

/** What has happened in this deal. Screen readers announce each new line. */
export function GameLog({ lines }: { readonly lines: readonly Line[] }): ReactNode {
  return (
    <section className="panel log">
      <h2>Game log</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div role="log" aria-label="Game log" tabIndex={0}>
        <ol>
          {lines.map(({ id, type, text }) => (
            <li key={id} className={type}>
              {text}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
