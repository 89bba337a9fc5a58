import { losersOf } from "../../core/score";
import { checkResults } from "./check-results";
import { numberedNames } from "./numbered-names";
import type { DealResult, GameResult, Standing } from "./results";

/** The normal quantile for a two-sided 95% interval. */
const Z = 1.959964;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The mean of a figure over the games of each deal. */
function byDeal(results: readonly DealResult[], figure: (game: GameResult) => number): number[] {
  return results.map(({ games }) => mean(games.map(figure)));
}

/**
 * A 95% interval for the mean of samples from 0 to 1. As Agresti and Coull do for a proportion, it first adds about
 * eight games, of which the bot gets an even share: without them a short run, or a sweep, would seem to have no variance.
 */
function intervalOf(shares: readonly number[], bots: number): Standing["interval"] {
  const addedDeals = (2 * Z * Z) / bots;
  const addedShare = addedDeals / bots;
  const count = shares.length + addedDeals;
  const centre = (sum(shares) + addedShare) / count;
  const variance = (sum(shares.map((share) => share * share)) + addedShare) / count - centre * centre;
  const radius = Z * Math.sqrt(variance / count);
  return [Math.max(0, centre - radius), Math.min(1, centre + radius)];
}

function placeFigures(
  deals: readonly DealResult[],
  bot: number,
): Pick<Standing, "meanPlace" | "lastRate" | "lastInterval"> {
  const games = deals.flatMap((deal) => deal.games);
  if (games.some(({ places }) => !places)) return {};
  const isLast = ({ places }: GameResult): number => Number(losersOf(places!).includes(bot));
  return {
    meanPlace: mean(games.map(({ places }) => places![bot]!)),
    lastRate: mean(games.map(isLast)),
    lastInterval: intervalOf(byDeal(deals, isLast), deals[0]!.names.length),
  };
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
  return numberedNames(deals[0]?.names ?? []).map((name, bot, { length }) => {
    const shares = byDeal(deals, ({ wins }) => wins[bot]!);
    return {
      name,
      winRate: mean(shares),
      interval: intervalOf(shares, length),
      meanPoints: mean(games.map(({ points }) => points[bot]!)),
      faults: games.filter(({ fault }) => fault?.bot === bot).length,
      winsByForfeit: sum(games.map(({ fault, wins }) => (fault ? wins[bot]! : 0))),
      ...placeFigures(deals, bot),
    };
  });
}
