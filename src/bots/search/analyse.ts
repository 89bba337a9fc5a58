import { aFunction, aNumberAbove, checkIsGame, optionsCheck } from "../../arguments";
import { checkSeat } from "../../core/seats";
import { type Schema, whole } from "../../core/validation/schema";
import { type Game, type GameTypes, type Random, replayRecord, type SeatView } from "../../index";
import { aGoal } from "../arguments";
import { movesOfSeat } from "../ask";
import type { Goal } from "../bot";
import { type Budget, createMeter, distinctMoves } from "./monte-carlo";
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

/** What {@link analyse} takes. With neither limit it works about as long as `expert` does for two choices. */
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

/** One choice of a game, looked at again. */
export interface ReviewedMove<G extends GameTypes> {
  /** Its place in the record's `moves`. */
  readonly index: number;
  /** The move that was made. */
  readonly played: G["move"];
  /** The best move, which is `played` if none looks better. */
  readonly best: G["move"];
  /** How much less `played` is worth than `best`, as `value` measures it; 0 or more. */
  readonly loss: number;
}

const ANALYSIS_WORK = 200_000;

const REVIEW_WORK = 60_000;

function analysisOf<G extends GameTypes>(
  game: Game<G>,
  view: SeatView<G>,
  budget: Budget,
  { goal = "win", random = Math.random }: ReviewOptions,
  candidatesAmong: (distinct: readonly G["move"][]) => readonly G["move"][],
): MoveAnalysis<G>[] {
  const meter = createMeter(budget);
  const context = { game, moves: movesOfSeat(game, view), random, goal };
  if (context.moves.length === 0) return [];
  const strategy = strategyOf(game);
  const distinct = distinctMoves(view, context);
  const candidates = candidatesAmong(distinct);
  if (candidates.length === 0) return [];
  const sure = strategy.sureWin(view, { ...context, moves: distinct });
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

function reviewEntries(): Record<string, Schema<unknown>> {
  return { iterations: whole(1), goal: aGoal(), random: aFunction() };
}

const checkReviewOptions = /* @__PURE__ */ optionsCheck(reviewEntries);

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
  const work = iterations === undefined && milliseconds === undefined ? ANALYSIS_WORK : undefined;
  return analysisOf(
    game,
    view,
    { rollouts: iterations, milliseconds, work },
    options,
    (distinct) => distinct,
  );
}

/**
 * Each real choice that a seat had in a recorded game, in order, judged on what the seat could see then. Sort by
 * `loss` for its costliest moves. Small losses are noise.
 *
 * @param record - What `toRecord` gave, or its JSON text.
 *
 * @example
 * ```ts
 * import { palace, toRecord } from "cardshed";
 * import { palaceBots, playGame, review } from "cardshed/bots";
 *
 * const { start, moves } = await playGame(palace, [palaceBots.beginner, palaceBots.greedy], { seed: 1 });
 * const choices = review(palace, toRecord(palace, start, moves), 0, { iterations: 100 });
 * console.log([...choices].sort((a, b) => b.loss - a.loss).slice(0, 3));
 * ```
 */
export function review<G extends GameTypes>(
  game: Game<G>,
  record: unknown,
  seat: number,
  options: ReviewOptions = {},
): readonly ReviewedMove<G>[] {
  checkIsGame(game);
  checkReviewOptions(options);
  const { start, entries, steps } = replayRecord(game, record);
  const player = checkSeat(seat, start.players.length, "seat");
  const budget = {
    rollouts: options.iterations,
    work: options.iterations === undefined ? REVIEW_WORK : undefined,
  };
  return entries.flatMap((played, index) => {
    if (played.player !== player || played.type === "resign") return [];
    const view = game.viewFor(steps[index - 1]?.state ?? start, player);
    // The move that was played may be a listed one in another suit or order, and then scores just the same.
    const analyses = analysisOf(game, view, budget, options, (distinct) =>
      distinct.length > 1 ? [played, ...distinct] : [],
    );
    const [first] = analyses;
    if (!first) return [];
    const loss = first.value - analyses.find(({ move }) => move === played)!.value;
    return [{ index, played, best: loss > 0 ? first.move : played, loss }];
  });
}
