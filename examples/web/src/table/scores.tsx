import { type Match, score } from "cardshed";
import type { ReactNode } from "react";
import { cardHolders } from "../../shared/asides";
import type { Snapshot } from "../../shared/snapshot";
import { teamName, teamsIn } from "../../shared/status";
import { LastResult } from "./result";

function progress({ played, deals, target }: Match, dealOver: boolean): string {
  const deal = `Deal ${dealOver ? played : played + 1}`;
  return deals === null ? `${deal}, playing to ${target}` : `${deal} of ${deals}`;
}

/** The score sheet, with a column for each deal of a match, and the result of the deal before this one. */
export function Scores({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const { view, match, names, asides, deals, playedBy, emptySeats, previous } = snapshot;
  const { over, points } = score(view);
  const isMatch = match.deals !== 1;
  const teams = teamsIn(view);
  const holders = cardHolders(names, asides, view.emptySeats);
  const joinedLate = (seat: number): boolean => playedBy.some((players) => players[seat] !== names[seat]);
  const columns = [
    ...(over && isMatch ? [] : [{ head: over ? "Points" : "Cards", values: points, players: holders }]),
    ...(isMatch
      ? deals.map((values, i) => ({ head: `#${i + 1}`, values, players: playedBy[i] ?? names }))
      : []),
    ...(isMatch ? [{ head: "Total", values: match.totals, players: names }] : []),
  ];
  const seats = [...names.keys()].filter((seat) => names[seat]);
  return (
    <section className="panel">
      <h2>Scores {isMatch && <small>{progress(match, over)}</small>}</h2>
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
            {seats.map((seat) => (
              <tr key={seat} aria-current={seat === view.viewer}>
                <th scope="row">
                  <bdi>{names[seat]}</bdi>{" "}
                  <small>{emptySeats.includes(seat) ? "left" : teamName(teams, seat)}</small>
                </th>
                {columns.map(({ head, values, players }) => (
                  <td key={head}>{players[seat] === names[seat] ? values[seat] : "–"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {isMatch && (
        <small>
          The lowest total of {match.count ?? "points"} wins the match.
          {seats.some(joinedLate) &&
            " Whoever joins late starts on the highest total, or on that of the player they took over from if it is higher."}
        </small>
      )}
      {previous && <LastResult result={previous} />}
    </section>
  );
}
