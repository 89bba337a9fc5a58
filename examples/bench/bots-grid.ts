// Checks that each game's expert deserves its level, for every goal, size of table and set of rules.
import type { Game, GameTypes } from "cardshed";
import { type Bot, botsFor, type DealResult, type GameResult, type Goal, tournament } from "cardshed/bots";

/** A lead of this many standard errors is clear. It is high because the run stops as soon as it is reached. */
const CLEAR = 3;

/** Trailing by this many standard errors counts as doing worse. */
const WORSE = 2;

/** Games in a batch, and the most that one cell plays against `greedy`, by the number of players. */
const GAMES: Readonly<Record<number, { batch: number; most: number }>> = {
  2: { batch: 20, most: 600 },
  4: { batch: 40, most: 4000 },
};

/** One cell of the grid. */
interface Cell<G extends GameTypes> {
  readonly game: Game<G>;
  readonly rules: G["options"];
  readonly players: number;
  readonly goal: Goal;
}

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

/** By bot: its wins, its last places or its points, whichever the goal is about. */
function measuresOf({ wins, points, places = [] }: GameResult, goal: Goal): readonly number[] {
  if (goal === "win") return wins;
  return goal === "points"
    ? points
    : places.map((place) => Number(place > 1 && place === Math.max(...places)));
}

/** By deal: by how much the first bot did better than the mean of the others. */
function leadsOf(results: readonly DealResult[], goal: Goal): number[] {
  const leadIn = (game: GameResult): number => {
    const [own, ...others] = measuresOf(game, goal);
    return (goal === "win" ? 1 : -1) * (own! - mean(others));
  };
  return results.map(({ games }) => mean(games.map(leadIn)));
}

/** The mean of some leads, in standard errors. One even deal is added, so that a short sweep does not seem certain. */
function standardErrors(given: readonly number[]): number {
  const leads = [...given, 0];
  const lead = mean(leads);
  return lead / Math.sqrt(mean(leads.map((each) => (each - lead) ** 2)) / given.length) || 0;
}

/** The first bot's measure and that of the others, as text. */
function summary(results: readonly DealResult[], goal: Goal): string {
  const rows = results.flatMap(({ games }) => games.map((game) => measuresOf(game, goal)));
  const show = (value: number): string =>
    goal === "points" ? value.toFixed(1) : `${(100 * value).toFixed(0)}%`;
  const [own, others] = [mean(rows.map((row) => row[0]!)), mean(rows.map((row) => mean(row.slice(1))))];
  return `${show(own)} to ${show(others)} in ${rows.length} games`;
}

async function play<G extends GameTypes>(
  { game, rules, players, goal }: Cell<G>,
  bot: Bot<G>,
  opponent: Bot<G>,
  deals: number,
  firstDeal = 0,
): Promise<readonly DealResult[]> {
  const bots = [bot, ...new Array<Bot<G>>(players - 1).fill(opponent)];
  return (await tournament(game, bots, { deals, firstDeal, seed: "grid", rules, goal })).results;
}

/**
 * Plays the expert against `greedy` until its lead is clear. Every other character then takes its place on the same
 * deals, and the strongest of them plays it directly. Gives the figures, and a sentence for each failure.
 */
async function check<G extends GameTypes>(cell: Cell<G>): Promise<{ figures: string; failures: string[] }> {
  const { players, goal } = cell;
  const { expert, greedy, ...others } = botsFor(cell.game) as Record<"expert" | "greedy", Bot<G>> &
    Record<string, Bot<G>>;
  const { batch, most } = GAMES[players]!;
  const results: DealResult[] = [];
  const isClear = (): boolean => standardErrors(leadsOf(results, goal)) >= CLEAR;
  do results.push(...(await play(cell, expert, greedy, batch / players, results.length)));
  while (!isClear() && results.length * players < most);
  const failures = isClear() ? [] : ["it does not clearly beat greedy"];

  const leads = leadsOf(results, goal);
  for (const other of Object.values(others)) {
    const theirs = leadsOf(await play(cell, other, greedy, results.length), goal);
    if (standardErrors(leads.map((lead, deal) => lead - theirs[deal]!)) < -WORSE)
      failures.push(`${other.name} does better against greedy`);
  }
  const rival = Object.values(others).at(-1)!;
  const duel = await play(cell, expert, rival, batch / players);
  if (standardErrors(leadsOf(duel, goal)) < -WORSE) failures.push(`it loses to ${rival.name}`);
  return { figures: `greedy ${summary(results, goal)}; ${rival.name} ${summary(duel, goal)}`, failures };
}

/** Prints a line for each cell whose label holds `only`. A cell that fails makes the process fail. */
export async function grid<G extends GameTypes>(
  game: Game<G>,
  moreRules: Readonly<Record<string, G["options"]>>,
  only = "",
): Promise<void> {
  for (const [name, rules] of Object.entries<G["options"]>({ default: {}, ...game.presets, ...moreRules })) {
    for (const players of [2, 4]) {
      for (const goal of ["win", "points", "notLast"] as const) {
        const label = `${game.id}, ${name}, ${players} players, ${goal}`;
        if (!label.includes(only)) continue;
        const { figures, failures } = await check({ game, rules, players, goal });
        console.log(
          `${label}: ${figures}: ${failures.length > 0 ? `FAILS, as ${failures.join(" and ")}` : "ok"}`,
        );
        if (failures.length > 0) process.exitCode = 1;
      }
    }
  }
}
