import { aFunction, aNumberAbove, optionsCheck } from "../../core/validation/arguments";
import { type Schema, whole } from "../../core/validation/schema";
import type { Game, GameTypes, Random, SeatView } from "../../index";
import { aGoal } from "../arguments";
import { movesOfSeat } from "../ask";
import type { Goal } from "../bot";
import { distinctMoves } from "./groups";
import { type Budget, createMeter } from "./monte-carlo";
import { rewardOf, winShare } from "./reward";
import { strategyOf } from "./strategy";

/** What {@link review} takes. */
export interface ReviewOptions {
  /** Rollouts for each choice, shared among its moves, each of which gets at least one. */
  readonly iterations?: number | undefined;
  /** What the seat plays for. Default `"win"`. */
  readonly goal?: Goal | undefined;
  /** `Math.random` by default. With `seededRandom` and no limit of time, the answer is the same every time. */
  readonly random?: Random | undefined;
}

/** What {@link analyse} takes. With neither limit it takes some tens of milliseconds, and under variants some hundreds. */
export interface AnalyseOptions extends ReviewOptions {
  /** Time for the analysis. With `iterations` too, it stops at the first. */
  readonly milliseconds?: number | undefined;
}

/** How good one move looks. */
export interface MoveAnalysis<G extends GameTypes> {
  /** The move. */
  readonly move: G["move"];
  /**
   * Its mean worth for the goal; higher is better. Under `"points"` it is the seat's lead over the others' mean.
   * Otherwise a sure success is worth about 2 more than a sure failure.
   */
  readonly value: number;
  /** The seat's share of the wins in the rollouts, from 0 to 1. */
  readonly winRate: number;
  /** How many rollouts these figures come from. */
  readonly rollouts: number;
}

/** The default budget of an analysis. Under variants each rollout is far dearer, and too few would tell nothing. */
export function usualWork({ variants }: GameTypes["view"]): number {
  return variants.length > 0 ? 2_000_000 : 200_000;
}

/** A checked view's distinct moves, best first, or none if it has fewer than `fewestMoves`. */
export function analysisOf<G extends GameTypes>(
  game: Game<G>,
  view: SeatView<G>,
  budget: Budget,
  { goal = "win", random = Math.random }: ReviewOptions,
  fewestMoves: number,
): MoveAnalysis<G>[] {
  const meter = createMeter(budget);
  const context = { game, moves: game.legalMoves(view), random, goal };
  const strategy = strategyOf(game);
  const candidates = distinctMoves(view, context.moves);
  if (candidates.length < fewestMoves) return [];
  const sure = strategy.sureWin(view, { ...context, moves: candidates });
  const rollouts = strategy.rollouts({ game, view, candidates, random }, goal);
  const totals = candidates.map(() => ({ reward: 0, wins: 0 }));
  let samples = 0;
  do {
    rollouts.sample();
    samples++;
    for (const [i, total] of totals.entries()) {
      meter.playOut(rollouts, i, candidates.length);
      const score = rollouts.score();
      total.reward += rewardOf(score, view.viewer, goal);
      total.wins += winShare(score, view.viewer);
    }
  } while (meter.spent() < 1);
  const analyses = totals
    .map(({ reward, wins }, i) => ({
      move: candidates[i]!,
      value: reward / samples,
      winRate: wins / samples,
      rollouts: samples,
    }))
    .sort((a, b) => b.value - a.value);
  // Rollouts can miss a long way out, or favour a slower win that leaves the others more cards.
  const winning = analyses.find(({ move }) => move === sure);
  if (!winning) return analyses;
  const winRate = (view as { out?: readonly number[] }).out?.length ? 0 : 1;
  return [
    { ...winning, value: analyses[0]!.value, winRate },
    ...analyses.filter((other) => other !== winning),
  ];
}

/** The schemas of {@link ReviewOptions}. */
export function reviewEntries(): Record<string, Schema<unknown>> {
  return { iterations: whole(1), goal: aGoal(), random: aFunction() };
}

const checkAnalyseOptions = /* @__PURE__ */ optionsCheck(() => ({
  ...reviewEntries(),
  milliseconds: aNumberAbove(0),
}));

/**
 * A hint: each distinct move of a seat, best first, or none if it has no move. It sees only the view, and plays the
 * moves out as `expert` does.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { analyse } from "cardshed/bots";
 *
 * const [hint] = analyse(palace, palace.viewFor(palace.deal({ players: 2 }), 0), { iterations: 400 });
 * if (hint) console.log(palace.formatMove(hint.move), hint.winRate);
 * ```
 */
export function analyse<G extends GameTypes>(
  game: Game<G>,
  view: SeatView<NoInfer<G>>,
  options: AnalyseOptions = {},
): readonly MoveAnalysis<G>[] {
  checkAnalyseOptions(options);
  const { iterations, milliseconds } = options;
  movesOfSeat(game, view);
  const work = iterations === undefined && milliseconds === undefined ? usualWork(view) : undefined;
  return analysisOf(game, view, { rollouts: iterations, milliseconds, work }, options, 1);
}
