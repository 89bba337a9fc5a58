import { columns, plain } from "../text";
import { MEASURES, type RoundRobinReport, type Row, rowsOf } from "./ranking";
import type { FaultReport, Report, ReportedSettings } from "./report";

const FAULTS_SHOWN = 3;

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The heading of each column, and the text of its cells. */
const COLUMNS: Readonly<Record<string, (row: Row) => string>> = {
  bot: ({ name }) => plain(name),
  "win rate": ({ winRate }) => percent(winRate),
  "95% interval": ({ interval }) => interval.map(percent).join(" – "),
  "mean place": ({ meanPlace }) => meanPlace.toFixed(2),
  last: ({ lastRate }) => percent(lastRate),
  "its interval": ({ lastInterval }) => lastInterval.map(percent).join(" – "),
  "mean points": ({ meanPoints }) => meanPoints.toFixed(2),
  "ms a move": ({ millisecondsPerMove }) => millisecondsPerMove.toFixed(2),
  "wins by forfeit": ({ winsByForfeit }) => String(Number(winsByForfeit.toFixed(1))),
  faults: ({ faults }) => String(faults),
};

function formatTable(rows: readonly Row[]): string {
  const cells = rows.map((row) => Object.values(COLUMNS).map((cell) => cell(row)));
  return columns([Object.keys(COLUMNS), ...cells]).join("\n");
}

function formatSettings({ game, players, rules, variants, goal, seed, deals }: ReportedSettings): string {
  const jsonOr = (value: object, empty: string): string =>
    Object.keys(value).length > 0 ? JSON.stringify(value) : empty;
  return [
    `${game}, seed ${seed}, deals ${deals}, games ${deals * players}`,
    `rules: ${jsonOr(rules, "the defaults")}`,
    `variants: ${jsonOr(variants, "none")}`,
    `goal: ${goal}`,
  ].join("\n");
}

function formatVerdict({ sprt, standings, goal }: Report): string[] {
  if (!sprt) return [];
  const { elo0, elo1, llr, bounds, verdict } = sprt;
  const [first, second] = standings.map(({ name }) => plain(name));
  const says = {
    better: `${first} is better than ${second}`,
    "not-better": `${first} is not better than ${second} by ${elo1} Elo`,
    undecided: "no verdict yet, so play more deals",
  }[verdict ?? "undecided"];
  const [low, high] = bounds.map((bound) => bound.toFixed(2));
  // `sprt` compares two bots by their wins, whatever they play for.
  const measure = MEASURES[standings.length > 2 ? goal : "win"].text;
  const test = `SPRT of ${elo0} against ${elo1} Elo, by ${measure}`;
  return [`${test}: ${says} (LLR ${llr.toFixed(2)}, bounds ${low} and ${high})`];
}

function formatFaults(faults: readonly FaultReport[]): string[] {
  const shown = faults.slice(0, FAULTS_SHOWN).map(({ bot, message, deal, seat, moves, command }) => {
    const fault = plain(`Deal ${deal}, seat ${seat}, move ${moves.length + 1}: ${bot} ${message}`);
    return `${fault}\n  ${command}`;
  });
  if (faults.length > FAULTS_SHOWN) shown.push(`--json lists all ${faults.length} faults, with their moves.`);
  return shown;
}

function formatRoundRobin({ pairings, ranking, goal }: RoundRobinReport): string[] {
  return [
    ...pairings.map(
      (pairing, i) => `Pairing ${i + 1}, deals ${pairing.deals}\n${formatTable(rowsOf(pairing))}`,
    ),
    ranking
      ? `Overall ranking, by ${MEASURES[goal].text}\n${formatTable(ranking)}`
      : "There is no overall ranking, because some pairings were not played.",
    ...formatFaults(pairings.flatMap(({ faults }) => faults)),
  ];
}

/** A report for people: the settings, the tables of results, any verdict, and the first few faults. */
export function formatReport(report: Report | RoundRobinReport): string {
  const paragraphs =
    "pairings" in report
      ? formatRoundRobin(report)
      : [formatTable(rowsOf(report)), ...formatVerdict(report), ...formatFaults(report.faults)];
  return [formatSettings(report), ...paragraphs].join("\n\n");
}
