import { aNumberAbove, checkThat, optionsCheck } from "../../core/validation/arguments";
import { when } from "../../core/validation/schema";
import { checkResults } from "./check-results";
import { addDeal, type Duel, NO_DEALS } from "./duel";
import type { DealResult } from "./results";

/** The two claims that {@link sprt} decides between, and how often it may be wrong. */
export interface SprtOptions {
  /** The first bot's lead in Elo points at which it is not better, such as 0. */
  readonly elo0: number;
  /** The lead at which it is better, such as 20. */
  readonly elo1: number;
  /** The chance of `"better"` when the lead is `elo0`. Default 0.05. */
  readonly alpha?: number | undefined;
  /** The chance of `"not-better"` when the lead is `elo1`. Default 0.05. */
  readonly beta?: number | undefined;
}

/** Where a sequential test stands. */
export interface SprtResult {
  /** The log-likelihood ratio: how much better `elo1` explains the results than `elo0`. */
  readonly llr: number;
  /** The values of `llr` at which the test ends. */
  readonly bounds: readonly [lower: number, upper: number];
  /** Whether the first bot is better than the second, or `null` if more deals are needed. */
  readonly verdict: "better" | "not-better" | null;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => {
  const elo = when(
    (value) => typeof value === "number" && Math.abs(value) <= 2000,
    "a number from -2000 to 2000",
  );
  return { elo0: elo, elo1: elo, alpha: aNumberAbove(0, 0.5), beta: aNumberAbove(0, 0.5) };
}, ["elo0", "elo1"]);

/** How many even deals are added to the estimate of the variance, so that a short run or a sweep does not seem certain. */
const ADDED_DEALS = 4;

function winRateAt(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/**
 * The log-likelihood ratio of two win rates. It is the binomial one, which is right for rates near 0 or 1 too, divided
 * by how much more or less the deals vary than single games would.
 */
function logRatio(
  { first, second, firstSquared, secondSquared, product }: Duel,
  low: number,
  high: number,
): number {
  const total = first + second;
  if (total === 0) return 0;
  const [rate, rest] = [first / total, second / total];
  const squaredErrors = rest * rest * firstSquared - 2 * rate * rest * product + rate * rate * secondSquared;
  const usualDeal = (firstSquared + 2 * product + secondSquared) / total;
  const added = (ADDED_DEALS * usualDeal) / 4;
  const dispersion = (squaredErrors + added * usualDeal) / (rate * rest * total + added);
  return (first * Math.log(high / low) + second * Math.log((1 - high) / (1 - low))) / dispersion;
}

/** Where the test stands after deals with these totals. */
export function testDuel(duel: Duel, { elo0, elo1, alpha = 0.05, beta = 0.05 }: SprtOptions): SprtResult {
  const llr = logRatio(duel, winRateAt(elo0), winRateAt(elo1));
  const bounds = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)] as const;
  return { llr, bounds, verdict: llr >= bounds[1] ? "better" : llr <= bounds[0] ? "not-better" : null };
}

/**
 * A sequential probability ratio test of the first bot against the second, with a deal as one sample. Unlike an
 * interval, it may be looked at after every deal, and stopped at its first verdict. Two bots are compared by their
 * wins, and the first two of more by the results' goal.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { palaceBots, sprt, tournament } from "cardshed/bots";
 *
 * const claims = { elo0: 0, elo1: 50 };
 * const { results } = await tournament(palace, [palaceBots.greedy, palaceBots.beginner], {
 *   deals: 5000,
 *   seed: 1,
 *   stopWhen: (soFar) => sprt(soFar, claims).verdict !== null,
 * });
 * console.log(sprt(results, claims).verdict, results.length);
 * ```
 */
export function sprt(results: readonly DealResult[], options: SprtOptions): SprtResult {
  checkResults(results);
  checkOptions(options);
  checkThat(options.elo0 < options.elo1, "options.elo1 must be above options.elo0", "options.elo1");
  return testDuel(results.reduce(addDeal, NO_DEALS), options);
}
