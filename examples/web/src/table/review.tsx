import { type ReactNode, useState } from "react";
import { cardHolders, firstOwnMove } from "../../shared/asides";
import type { Snapshot } from "../../shared/snapshot";
import { ignoreSecondTap } from "../double-tap";
import { askCoach, goalAt } from "../worker-pool";

/** What can be done with a deal that is over: the viewer's costliest moves, and its record as a file. */
export function Review({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const { setup, names, asides, view, moveCount } = snapshot;
  const [lines, setLines] = useState<readonly string[] | null>(null);
  if (!snapshot.record || snapshot.calledOff) return null;
  const record = { ...snapshot.record, names: cardHolders(names, asides).map((name) => name || "Nobody") };
  const from = firstOwnMove(asides, view.viewer ?? -1);
  const moved = view.viewer !== null && from < moveCount && record.names[view.viewer] === names[view.viewer];
  const review = (seat: number): void => {
    ignoreSecondTap();
    setLines(["Thinking…"]);
    askCoach("costliest", record, seat, from, goalAt(snapshot)).then(
      (found) => setLines(found.length > 0 ? found : ["None of your moves looks costly."]),
      () => setLines(["No review could be worked out."]),
    );
  };
  const save = (): void => {
    const href = `data:application/json,${encodeURIComponent(JSON.stringify(record))}`;
    Object.assign(document.createElement("a"), { href, download: `${setup.game}.json` }).click();
  };
  return (
    <>
      <ul aria-label="Your costliest moves" aria-live="polite">
        {[...(lines ?? []).entries()].map(([i, line]) => (
          <li key={i}>{line}</li>
        ))}
      </ul>
      <div className="actions">
        {moved && !lines && (
          <button type="button" className="button" onClick={() => review(view.viewer!)}>
            Review my moves
          </button>
        )}
        <button type="button" className="button" onClick={save}>
          Save the record
        </button>
      </div>
    </>
  );
}
