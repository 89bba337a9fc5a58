import { type ReactNode, useState } from "react";
import type { Result } from "../../shared/result";
import type { Snapshot } from "../../shared/snapshot";
import { ignoreSecondTap } from "../double-tap";
import { Choice } from "./choice";
import { Review } from "./review";

/** The finishing order, and how each score is made up. */
export function ResultTable({ result: { notes, rows } }: { readonly result: Result }): ReactNode {
  return (
    <>
      {notes.length > 0 && <p>{notes.join(" ")}</p>}
      <table aria-label="Finishing order" hidden={rows.length === 0}>
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">Points</th>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([i, { place, name, makeUp, points, total }]) => (
            <tr key={i}>
              <th scope="row">
                {place}. <bdi>{name}</bdi> <small>{makeUp}</small>
              </th>
              <td>{points}</td>
              <td>{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

interface Props {
  readonly snapshot: Snapshot;
  /** Why dealing failed. The card covers the prompt, where this would go. */
  readonly notice: string | null;
  readonly onDeal: () => void;
}

/** How the deal ended. If someone else deals again, it stays until the viewer has read it. */
export function ResultCard({ snapshot, notice, onDeal }: Props): ReactNode {
  const [ended, setEnded] = useState<Snapshot | null>(null);
  const [dealtFrom, setDealtFrom] = useState<number | null>(null);
  if (snapshot.result && snapshot !== ended) setEnded(snapshot);
  if (!ended?.result || (!snapshot.result && dealtFrom === ended.revision)) return null;

  const goOn = (): void => {
    ignoreSecondTap();
    setDealtFrom(ended.revision);
    if (snapshot.result) onDeal();
  };
  const again = ended.match.over ? "Play again" : "Next deal";
  return (
    <section className="result" aria-label="Result" tabIndex={-1}>
      <h2>{ended.result.title}</h2>
      <ResultTable result={ended.result} />
      <Review key={ended.revision} snapshot={ended} />
      {notice && <p className="notice">{notice}</p>}
      {(snapshot.view.viewer !== null || !snapshot.result) && (
        <Choice className="button primary" legal onChoose={goOn}>
          {snapshot.result ? again : "On to the new deal"}
        </Choice>
      )}
    </section>
  );
}
