import { type ReactNode, useState } from "react";
import type { Result } from "../../shared/result";
import type { Snapshot } from "../../shared/snapshot";
import { ignoreSecondTap } from "../double-tap";
import { Choice } from "./choice";
import { Review } from "./review";

/** The finishing order, and how each score is made up. */
function ResultTable({ result: { notes, rows } }: { readonly result: Result }): ReactNode {
  const hasTotals = rows[0]?.total !== undefined;
  return (
    <>
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
      <table aria-label="Finishing order" hidden={rows.length === 0}>
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">Points</th>
            {hasTotals && <th scope="col">Total</th>}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([i, { place, name, makeUp, points, total }]) => (
            <tr key={i}>
              <th scope="row">
                {place}. <bdi>{name}</bdi> <small>{makeUp}</small>
              </th>
              <td>{points}</td>
              {hasTotals && <td>{total}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** The result of the deal before this one, folded away. */
export function LastResult({ result }: { readonly result: Result }): ReactNode {
  return (
    <details>
      <summary>Last deal: {result.title}</summary>
      <ResultTable result={result} />
    </details>
  );
}

/** Draws the ways to go on from a result. `action` names the next deal, and `onPress` is to hear that it was asked for. */
export type Onward = (action: string, onPress: () => void) => ReactNode;

interface Props {
  readonly snapshot: Snapshot;
  /** Why dealing failed. The card covers the prompt, where this would go. */
  readonly notice: string | null;
  readonly onward: Onward;
}

/** How the deal ended. If someone else deals again, it stays until the viewer has read it. */
export function ResultCard({ snapshot, notice, onward }: Props): ReactNode {
  const [ended, setEnded] = useState<Snapshot | null>(null);
  const [dealtFrom, setDealtFrom] = useState<number | null>(null);
  if (snapshot.result && snapshot !== ended) setEnded(snapshot);
  if (!ended?.result || (!snapshot.result && dealtFrom === ended.revision)) return null;

  const dismiss = (): void => {
    ignoreSecondTap();
    setDealtFrom(ended.revision);
  };
  return (
    <section className="overlay result" aria-label="Result" tabIndex={-1}>
      <h2>{ended.result.title}</h2>
      <ResultTable result={ended.result} />
      <Review key={ended.record?.moves.join()} snapshot={ended} />
      {notice && <p className="notice">{notice}</p>}
      <div className="actions onward">
        {snapshot.result ? (
          onward(ended.match.over ? "Play again" : "Next deal", dismiss)
        ) : (
          <Choice className="button primary" legal onChoose={dismiss}>
            On to the new deal
          </Choice>
        )}
      </div>
    </section>
  );
}
