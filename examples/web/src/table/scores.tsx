import type { Match } from "cardshed";
import type { ReactNode } from "react";
import { gameOf } from "../../shared/setup";
import type { Snapshot } from "../../shared/snapshot";
import { ResultTable } from "./result";

function progress({ played, deals, target }: Match, dealOver: boolean): string {
  const deal = `Deal ${dealOver ? played : played + 1}`;
  return deals === null ? `${deal}, playing to ${target}` : `${deal} of ${deals}`;
}

/** The score sheet, with a column for each deal of the match, and the result of the deal before this one. */
export function Scores({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const { view, match, names, deals, previous } = snapshot;
  const { over, points } = gameOf(snapshot.setup).score(view);
  const columns = [
    ...(over ? [] : [{ head: "Cards", values: points }]),
    ...deals.map((values, i) => ({ head: `#${i + 1}`, values })),
    { head: "Total", values: match.totals },
  ];
  return (
    <section className="panel">
      <h2>
        Scores <small>{progress(match, over)}</small>
      </h2>
      <div className="scroll">
        <table aria-label="Scores">
          <thead>
            <tr>
              <th scope="col">Player</th>
              {columns.map(({ head }) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...names.entries()].map(([seat, name]) => (
              <tr key={seat} aria-current={seat === view.viewer}>
                <th scope="row">{name}</th>
                {columns.map(({ head, values }) => (
                  <td key={head}>{values[seat]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>The lowest total of {match.count ?? "points"} wins the match.</small>
      {previous && (
        <details>
          <summary>Last deal: {previous.title}</summary>
          <ResultTable result={previous} />
        </details>
      )}
    </section>
  );
}
