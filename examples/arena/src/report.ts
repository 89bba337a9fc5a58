import type { Standing, TournamentResult } from "cardshed/bots";
import type { Settings } from "./settings";

/** A forfeited game, with all that it takes to see it again. */
export interface FaultReport {
  readonly bot: string;
  readonly message: string;
  readonly deal: number;
  readonly seat: number;
  /** `game.deal({ players, seed, rules })` with this seed gives the game's first state. */
  readonly seed: string;
  /** The moves before the fault, each as a seat and the text for `parseMove`. */
  readonly moves: readonly string[];
  /** Plays that deal alone. */
  readonly command: string;
}

/** What `--json` prints. */
export interface Report extends TournamentResult, Omit<Settings, "threads" | "json"> {
  readonly faults: readonly FaultReport[];
}

const FAULTS_SHOWN = 3;

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function commandFor({ file, game, opponents, seed, rules, timeout }: Settings, deal: number): string {
  const flags = {
    game,
    opponents,
    seed,
    rules: JSON.stringify(rules),
    timeout,
    "first-deal": deal,
    deals: 1,
  };
  const words = Object.entries(flags).map(([flag, value]) => `--${flag}=${quoted(String(value))}`);
  return ["npm run arena --", quoted(file), ...words].join(" ");
}

/** The outcome of a run, as JSON that does not depend on the number of threads. */
export function reportOf(settings: Settings, { standings, results }: TournamentResult): Report {
  const { threads: _threads, json: _json, ...asked } = settings;
  const faults = results.flatMap(({ deal, seed, names, games }) =>
    games.flatMap(({ fault, seats }): FaultReport[] => {
      if (!fault) return [];
      const { bot, message, moves } = fault;
      const command = commandFor(settings, deal);
      return [{ bot: names[bot]!, message, deal, seat: seats.indexOf(bot), seed, moves, command }];
    }),
  );
  return { ...asked, standings, faults, results };
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function table(standings: readonly Standing[]): string[] {
  const rows = [
    ["bot", "win rate", "95% interval", "mean points", "faults"],
    ...standings.map(({ name, winRate, interval, meanPoints, faults }) => [
      name,
      percent(winRate),
      interval.map(percent).join(" – "),
      meanPoints.toFixed(2),
      String(faults),
    ]),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  return rows.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(width(i)) : cell.padStart(width(i)))).join("   "),
  );
}

/** A report for people: the table, and the first few faults. */
export function formatReport({ game, deals, seed, standings, faults }: Report): string {
  const lines = [
    `${game}, seed ${seed}, deals ${deals}, games ${deals * standings.length}`,
    "",
    ...table(standings),
  ];
  for (const { bot, message, deal, seat, moves, command } of faults.slice(0, FAULTS_SHOWN)) {
    lines.push("", `Deal ${deal}, seat ${seat}, move ${moves.length + 1}: ${bot} ${message}`, `  ${command}`);
  }
  if (faults.length > FAULTS_SHOWN)
    lines.push("", `--json lists all ${faults.length} faults, with their moves.`);
  return lines.join("\n");
}
