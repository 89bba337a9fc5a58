import { type Match, score } from "cardshed";
import type { ReactNode } from "react";
import type { Snapshot } from "../../shared/table";
import { Choice } from "./choice";

interface Props {
  readonly snapshot: Snapshot;
  readonly names: readonly string[];
}

function progress({ played, deals, target }: Match, dealOver: boolean): string {
  const deal = `Deal ${dealOver ? played : played + 1}`;
  return deals === null ? `${deal}, playing to ${target}` : `${deal} of ${deals}`;
}

/** The score sheet: this deal, and the match so far. */
export function Scores({ snapshot: { view, match }, names }: Props): ReactNode {
  const { over, points } = score(view);
  return (
    <section className="panel">
      <h2>
        Scores <small>{progress(match, over)}</small>
      </h2>
      <table aria-label="Scores">
        <thead>
          <tr>
            <th scope="col">Lowest wins</th>
            <th scope="col">{over ? "Points" : "Cards"}</th>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {[...names.entries()].map(([seat, name]) => (
            <tr key={seat} aria-current={seat === view.viewer}>
              <th scope="row">{name}</th>
              <td>{points[seat]}</td>
              <td>{match.totals[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Who won, once the deal is over, and the way on to the next. */
export function Result({ snapshot: { view, match }, names, onDeal }: Props & { onDeal(): void }): ReactNode {
  const { over, ending, winners } = score(view);
  if (!over) return null;
  const list = (seats: readonly number[]): string => seats.map((seat) => names[seat]).join(" and ");
  return (
    <section className="result" aria-label="Result">
      <h2>
        {list(winners)} won the deal{ending !== "out" && ` (${ending})`}
      </h2>
      {match.over && match.played > 1 && <p>{list(match.winners)} won the match</p>}
      {view.viewer !== null && (
        <Choice className="button primary" legal onChoose={onDeal}>
          {match.over ? "Play again" : "Next deal"}
        </Choice>
      )}
    </section>
  );
}
