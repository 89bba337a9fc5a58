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
  readonly emptySeats: number;
  readonly onDeal: (emptySeats?: "drop" | "fill") => void;
  /** A watcher's way into the game. */
  readonly children: ReactNode;
}

/** How the deal ended. If someone else deals again, it stays until the viewer has read it. */
export function ResultCard({ snapshot, notice, emptySeats, onDeal, children }: Props): ReactNode {
  const [ended, setEnded] = useState<Snapshot | null>(null);
  const [dealtFrom, setDealtFrom] = useState<number | null>(null);
  if (snapshot.result && snapshot !== ended) setEnded(snapshot);
  if (!ended?.result || (!snapshot.result && dealtFrom === ended.revision)) return null;

  const goOn = (words: string, seats?: "drop" | "fill"): ReactNode => {
    const choose = (): void => {
      ignoreSecondTap();
      setDealtFrom(ended.revision);
      if (snapshot.result) onDeal(seats);
    };
    return (
      <Choice className="button primary" legal onChoose={choose}>
        {words}
      </Choice>
    );
  };
  const again = ended.match.over ? "Play again" : "Next deal";
  const left = snapshot.names.length - emptySeats;
  const ways = (): ReactNode => {
    if (!snapshot.result) return goOn("On to the new deal");
    if (snapshot.view.viewer === null) return children;
    if (emptySeats === 0) return goOn(again);
    return (
      <>
        {left > 1 && goOn(`${again} with ${left} players`, "drop")}
        {goOn(`${again} with ${emptySeats === 1 ? "a bot" : "bots"}`, "fill")}
      </>
    );
  };
  return (
    <section className="overlay result" aria-label="Result" tabIndex={-1}>
      <h2>{ended.result.title}</h2>
      <ResultTable result={ended.result} />
      <Review key={ended.revision} snapshot={ended} />
      {notice && <p className="notice">{notice}</p>}
      <div className="actions onward">{ways()}</div>
    </section>
  );
}
