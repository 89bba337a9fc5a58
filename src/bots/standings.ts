import { checkThat } from "../arguments";
import type { DealResult, Standing } from "./results";

/** The normal quantile for a two-sided 95% interval. */
const Z = 1.959964;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/**
 * Agresti and Coull's interval, for samples anywhere from 0 to 1: about two lost and two won deals are
 * added first. Without them a short run, or one that a bot sweeps, would claim an interval of no width.
 */
function intervalOf(shares: readonly number[]): Standing["interval"] {
  const added = (Z * Z) / 2;
  const count = shares.length + 2 * added;
  const centre = (sum(shares) + added) / count;
  const variance = (sum(shares.map((share) => share * share)) + added) / count - centre * centre;
  const radius = Z * Math.sqrt(variance / count);
  return [Math.max(0, centre - radius), Math.min(1, centre + radius)];
}

function isResult(result: DealResult): boolean {
  const byBot = (values: unknown, test: (value: number) => boolean): boolean =>
    Array.isArray(values) && values.length === result.names.length && values.every(test);
  const isShare = (value: number): boolean => Number.isFinite(value) && value >= 0 && value <= 1;
  return (
    Number.isSafeInteger(result?.deal) &&
    typeof result.seed === "string" &&
    Array.isArray(result.names) &&
    result.names.every((name) => typeof name === "string") &&
    Array.isArray(result.games) &&
    result.games.length > 0 &&
    result.games.every((game) => byBot(game?.wins, isShare) && byBot(game.points, Number.isFinite))
  );
}

/** Whether two JSON values are equal, in any order of keys, which some stores change. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!(typeof one === "object" && one && typeof other === "object" && other)) return false;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)));
}

function checkResults(results: readonly DealResult[]): void {
  checkThat(Array.isArray(results), "results must be a list of a tournament's results");
  const seeds = new Set<string>();
  for (const [i, result] of results.entries()) {
    checkThat(!(result?.format > 1), `results.${i} has a newer format than 1: upgrade cardshed`);
    checkThat(isResult(result), `results.${i} is not a deal's result: join ranges into one flat list`);
    for (const field of ["game", "variants", "rules", "names"] as const) {
      const same = isSame(result[field], results[0]![field]);
      checkThat(same, `results.${i} is from another tournament: it differs from the first in its ${field}`);
    }
    checkThat(!seeds.has(result.seed), `results.${i} repeats deal ${result.deal}, which would count twice`);
    seeds.add(result.seed);
  }
}

/**
 * The standings of some deals, in the order of the tournament's bots. Ranges of deals that ran apart can be
 * joined in any order.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { palaceBots, standings, tournament } from "cardshed/bots";
 *
 * const bots = [palaceBots.greedy, palaceBots.beginner];
 * const first = await tournament(palace, bots, { seed: "cup", deals: 10 });
 * const second = await tournament(palace, bots, { seed: "cup", deals: 10, firstDeal: 10 });
 * console.table(standings([...first.results, ...second.results]));
 * ```
 */
export function standings(results: readonly DealResult[]): readonly Standing[] {
  checkResults(results);
  // Sums of fractions depend on their order.
  const deals = [...results].sort((a, b) => a.deal - b.deal);
  const games = deals.flatMap((deal) => deal.games);
  return (deals[0]?.names ?? []).map((name, bot) => {
    const shares = deals.map((deal) => mean(deal.games.map(({ wins }) => wins[bot]!)));
    return {
      name,
      winRate: mean(shares),
      interval: intervalOf(shares),
      meanPoints: mean(games.map(({ points }) => points[bot]!)),
      faults: games.filter(({ fault }) => fault?.bot === bot).length,
    };
  });
}
