import type { Standing } from "cardshed/bots";
import { columns, plain } from "../text";
import type { Report } from "./report";

const FAULTS_SHOWN = 3;

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function row({
  name,
  winRate,
  interval,
  meanPlace,
  lastRate,
  lastInterval,
  meanPoints,
  winsByForfeit,
  faults,
}: Standing): string[] {
  return [
    plain(name),
    percent(winRate),
    interval.map(percent).join(" – "),
    meanPlace!.toFixed(2),
    percent(lastRate!),
    lastInterval!.map(percent).join(" – "),
    meanPoints.toFixed(2),
    String(Number(winsByForfeit!.toFixed(1))),
    String(faults),
  ];
}

function verdictOf(
  { elo0, elo1, llr, bounds, verdict }: NonNullable<Report["sprt"]>,
  names: readonly string[],
): string {
  const [first, second] = names;
  const says = {
    better: `${first} is better than ${second}`,
    "not-better": `${first} is not better than ${second} by ${elo1} Elo`,
    undecided: "no verdict yet, so play more deals",
  }[verdict ?? "undecided"];
  const [low, high] = bounds.map((bound) => bound.toFixed(2));
  return `SPRT of ${elo0} against ${elo1} Elo: ${says} (LLR ${llr.toFixed(2)}, bounds ${low} and ${high})`;
}

/** A report for people: the table, any verdict, and the first few faults. */
export function formatReport({ game, variants, deals, seed, standings, sprt, faults }: Report): string {
  const heads = [
    "bot",
    "win rate",
    "95% interval",
    "mean place",
    "last",
    "its interval",
    "mean points",
    "wins by forfeit",
    "faults",
  ];
  const names = Object.keys(variants).join(" + ");
  const lines = [
    `${game}${names && ` with ${names}`}, seed ${seed}, deals ${deals}, games ${deals * standings.length}`,
    "",
    ...columns([heads, ...standings.map(row)]),
  ];
  if (sprt)
    lines.push(
      "",
      plain(
        verdictOf(
          sprt,
          standings.map(({ name }) => name),
        ),
      ),
    );
  for (const { bot, message, deal, seat, moves, command } of faults.slice(0, FAULTS_SHOWN)) {
    lines.push(
      "",
      plain(`Deal ${deal}, seat ${seat}, move ${moves.length + 1}: ${bot} ${message}`),
      `  ${command}`,
    );
  }
  if (faults.length > FAULTS_SHOWN)
    lines.push("", `--json lists all ${faults.length} faults, with their moves.`);
  return lines.join("\n");
}
