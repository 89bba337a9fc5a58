import { aNumberAbove, checkThat, optionsCheck } from "../../arguments";
import { when } from "../../core/validation/schema";
import { checkResults } from "./check-results";
import type { DealResult } from "./results";
import { adjusted, sharesOf } from "./standings";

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

/** The test is run after every deal on a list that grows, so this remembers which entries of a list it has checked. */
const checked = /* @__PURE__ */ new WeakMap<object, readonly DealResult[]>();

function checkNewResults(results: readonly DealResult[]): void {
  const before = checked.get(results?.[0] as object) ?? [];
  const changed = before.findIndex((result, i) => result !== results[i]);
  checkResults(results, changed < 0 ? before.length : changed);
  if (results.length > 0) checked.set(results[0]!, [...results]);
}

function winRateAt(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/**
 * A sequential probability ratio test of two bots, with a deal as one sample. Unlike an interval, it may be looked
 * at after every deal, and stopped at its first verdict.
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
  checkNewResults(results);
  checkOptions(options);
  const { elo0, elo1, alpha = 0.05, beta = 0.05 } = options;
  checkThat(elo0 < elo1, "options.elo1 must be above options.elo0", "options.elo1");
  checkThat(
    (results[0]?.names.length ?? 2) === 2,
    "sprt compares two bots, and these results are of more",
    "results",
  );
  const [rate0, rate1] = [winRateAt(elo0), winRateAt(elo1)];
  const shares = sharesOf(results, 0);
  // The normal approximation, with the variance that the deals show.
  const lead = shares.reduce((sum, share) => sum + share - (rate0 + rate1) / 2, 0);
  const llr = ((rate1 - rate0) * lead) / adjusted(shares).variance;
  const bounds = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)] as const;
  return { llr, bounds, verdict: llr >= bounds[1] ? "better" : llr <= bounds[0] ? "not-better" : null };
}
