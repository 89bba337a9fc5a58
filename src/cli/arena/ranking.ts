import type { Goal, Standing } from "cardshed/bots";
import { type Report, type ReportedSettings, reportedSettings } from "./report";
import type { Settings } from "./settings";

/** A line of a table of results. */
export interface Row extends Required<Standing> {
  readonly millisecondsPerMove: number;
}

/** What `--json` prints for a round robin. `deals` counts those of all the pairings. */
export interface RoundRobinReport extends ReportedSettings {
  /** The best bot first. It is absent if the run stopped before every pairing had played. */
  readonly ranking?: readonly Row[];
  readonly pairings: readonly Report[];
}

/** For each goal: what bots are ranked by, in words and as a number that is lower for a better bot. */
export const MEASURES: Readonly<
  Record<Goal, { readonly text: string; readonly cost: (row: Row) => number }>
> = {
  win: { text: "win rate", cost: ({ winRate }) => -winRate },
  points: { text: "mean points", cost: ({ meanPoints }) => meanPoints },
  notLast: { text: "share of last places", cost: ({ lastRate }) => lastRate },
};

/** The rows of one table's results. */
export function rowsOf({ standings, millisecondsPerMove }: Report): Row[] {
  return standings.map(
    (standing, bot) => ({ ...standing, millisecondsPerMove: millisecondsPerMove[bot] }) as Row,
  );
}

/** One bot's figures over its pairings, each of which has the same weight. */
function overall(rows: readonly Row[]): Row {
  const sum = (figure: (row: Row) => number): number => rows.reduce((total, row) => total + figure(row), 0);
  const mean = (figure: (row: Row) => number): number => sum(figure) / rows.length;
  // Pairings play different deals, so their errors are independent, and add up as squares.
  const intervalOf = (
    rate: "winRate" | "lastRate",
    interval: "interval" | "lastInterval",
  ): Row["interval"] => {
    const margin = (end: 0 | 1): number =>
      Math.hypot(...rows.map((row) => row[interval][end] - row[rate])) / rows.length;
    const centre = mean((row) => row[rate]);
    return [Math.max(0, centre - margin(0)), Math.min(1, centre + margin(1))];
  };
  return {
    name: rows[0]!.name,
    winRate: mean((row) => row.winRate),
    interval: intervalOf("winRate", "interval"),
    meanPlace: mean((row) => row.meanPlace),
    lastRate: mean((row) => row.lastRate),
    lastInterval: intervalOf("lastRate", "lastInterval"),
    meanPoints: mean((row) => row.meanPoints),
    winsByForfeit: sum((row) => row.winsByForfeit),
    faults: sum((row) => row.faults),
    millisecondsPerMove: mean((row) => row.millisecondsPerMove),
  };
}

function rankingOf(pairings: readonly Report[], goal: Goal): Row[] {
  const rows = pairings.flatMap(rowsOf);
  const names = [...new Set(rows.map(({ name }) => name))];
  const { cost } = MEASURES[goal];
  return names
    .map((name) => overall(rows.filter((row) => row.name === name)))
    .sort((a, b) => cost(a) - cost(b));
}

/** The outcome of a round robin of `planned` pairings. */
export function roundRobinReport(
  settings: Settings,
  pairings: readonly Report[],
  planned: number,
): RoundRobinReport {
  const deals = pairings.reduce((total, pairing) => total + pairing.deals, 0);
  // Until every pairing has played, some bots have met weaker opponents than others.
  const isComplete = pairings.length === planned;
  return {
    ...reportedSettings(settings, deals),
    ...(isComplete && { ranking: rankingOf(pairings, settings.goal) }),
    pairings,
  };
}
