// What `analyse` and `review` share, so that a review never faults a hint.
import { type Game, type GameTypes, type SeatView, seededRandom } from "../../index";
import { canonicalJson } from "../canonical-json";
import { usualGoal } from "../goal";
import { ranked } from "../policy";
import type { AnalyseOptions, MoveAnalysis } from "./analysis";
import { distinctMoves } from "./groups";
import { createMeter } from "./meter";
import { errorOf, leadsBy, meanOf } from "./noise";
import { rewardOf, winShare } from "./reward";
import { strategyOf } from "./strategies";
import { sureWinBy } from "./sure-win";

/** A move, and how much worse it is than the best: 0 if the difference is within the noise. */
export interface Judgement<G extends GameTypes> {
  readonly analysis: MoveAnalysis<G>;
  readonly loss: number;
}

/** A difference of up to this many standard errors is noise. */
const NOISE = 2;

/** The default budget. Under variants each rollout is far dearer, and too few would tell nothing. */
function usualWork({ variants }: GameTypes["view"]): number {
  return variants.length > 0 ? 1_000_000 : 200_000;
}

/** A checked view's distinct moves, best first, or none if it has fewer than `fewestMoves`. */
export function judgeMoves<G extends GameTypes>(
  game: Game<G>,
  view: SeatView<G>,
  {
    iterations,
    milliseconds,
    goal = usualGoal(view),
    random = seededRandom(canonicalJson(view)),
  }: AnalyseOptions,
  fewestMoves: number,
): Judgement<G>[] {
  const work = (iterations ?? milliseconds) === undefined ? usualWork(view) : undefined;
  const meter = createMeter({ rollouts: iterations, milliseconds, work });
  const strategy = strategyOf(game);
  const moves = distinctMoves(view, game.legalMoves(view));
  if (moves.length < fewestMoves) return [];
  const sure = sureWinBy(strategy.wayOut, view, { game, moves, random, goal });
  const approach = strategy.approach({ game, view, random }, goal);
  const candidates = ranked(approach.natural, view, moves, random);
  const rollouts = approach.rollouts(candidates);
  const trials = candidates.map((move) => ({ move, rewards: [] as number[], wins: 0 }));
  do {
    rollouts.sample();
    for (const [i, trial] of trials.entries()) {
      meter.run((isLate) => rollouts.playOut(i, isLate), candidates.length);
      const score = rollouts.score();
      trial.rewards.push(rewardOf(score, view.viewer, goal));
      trial.wins += winShare(score, view.viewer);
    }
  } while (meter.spent() < 1);

  const top = trials.reduce((best, trial) => (meanOf(trial.rewards) > meanOf(best.rewards) ? trial : best));
  const highest = meanOf(top.rewards);
  const canPlay = moves.some(({ type }) => type === "play");
  const all = trials.map(({ move, rewards, wins }) => {
    const value = meanOf(rewards);
    return {
      analysis: {
        move,
        value,
        error: errorOf(rewards),
        winRate: wins / rewards.length,
        rollouts: rewards.length,
        ...(move.type === "endTurn" && canPlay && { holdsBack: true }),
      },
      loss: leadsBy(NOISE, top.rewards, rewards) ? highest - value : 0,
    };
  });
  // Rollouts can miss a long way out, or favour a slower win that leaves the others more cards.
  const hint = all.find(({ analysis, loss }) => (sure ? analysis.move === sure.move : loss === 0))!;
  return [
    { analysis: { ...hint.analysis, value: highest, ...(sure && { winRate: sure.winRate }) }, loss: 0 },
    ...all.filter((other) => other !== hint).sort((a, b) => b.analysis.value - a.analysis.value),
  ];
}
