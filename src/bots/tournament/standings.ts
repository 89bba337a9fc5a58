import { losersOf } from "../../core/score";
import { checkResults } from "./check-results";
import type { DealResult, GameResult, Standing } from "./results";

/** The normal quantile for a two-sided 95% interval. */
const Z = 1.959964;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** A bot's share of the wins in each deal. */
export function sharesOf(results: readonly DealResult[], bot: number): number[] {
  return results.map(({ games }) => mean(games.map(({ wins }) => wins[bot]!)));
}

/**
 * The mean and variance of samples from 0 to 1, after about two lost and two won deals are added, as Agresti and
 * Coull do for a proportion. Without them a short run, or one that a bot sweeps, would seem to have no variance.
 */
export function adjusted(shares: readonly number[]): { count: number; centre: number; variance: number } {
  const added = (Z * Z) / 2;
  const count = shares.length + 2 * added;
  const centre = (sum(shares) + added) / count;
  return {
    count,
    centre,
    variance: (sum(shares.map((share) => share * share)) + added) / count - centre * centre,
  };
}

function intervalOf(shares: readonly number[]): Standing["interval"] {
  const { count, centre, variance } = adjusted(shares);
  const radius = Z * Math.sqrt(variance / count);
  return [Math.max(0, centre - radius), Math.min(1, centre + radius)];
}

function placeFigures(games: readonly GameResult[], bot: number): Pick<Standing, "meanPlace" | "lastRate"> {
  const all = games.flatMap(({ places }) => (places ? [places] : []));
  if (all.length < games.length) return {};
  return {
    meanPlace: mean(all.map((places) => places[bot]!)),
    lastRate: mean(all.map((places) => Number(losersOf(places).includes(bot)))),
  };
}

/** The names, with a number after each that is there more than once. */
function toldApart(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    let number = 1;
    while (taken.has(`${name} #${number}`)) number++;
    taken.add(`${name} #${number}`);
    return `${name} #${number}`;
  });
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
  return toldApart(deals[0]?.names ?? []).map((name, bot) => {
    const shares = sharesOf(deals, bot);
    return {
      name,
      winRate: mean(shares),
      interval: intervalOf(shares),
      meanPoints: mean(games.map(({ points }) => points[bot]!)),
      faults: games.filter(({ fault }) => fault?.bot === bot).length,
      winsByForfeit: sum(games.map(({ fault, wins }) => (fault ? wins[bot]! : 0))),
      ...placeFigures(games, bot),
    };
  });
}
