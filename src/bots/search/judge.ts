// What `analyse` and `review` share, so that a review never faults a hint.
import { canonicalJson } from "../../core/validation/json";
import { type Game, type GameTypes, type SeatView, seededRandom } from "../../index";
import type { Goal } from "../bot";
import { byChoice } from "../choices";
import { usualGoal } from "../goal";
import { ranked } from "../policy";
import type { AnalyseOptions, MoveAnalysis } from "./analysis";
import { distinctMoves } from "./groups";
import { meansInOrder } from "./in-order";
import { createMeter, type Meter } from "./meter";
import { errorOf, leadsBy, meanOf } from "./noise";
import { rewardOf, winShare } from "./reward";
import type { Rollouts } from "./rollouts";
import { strategyOf } from "./strategies";
import { sureWinBy } from "./sure-win";

/** The figures of one move. */
export interface Judgement<G extends GameTypes> extends Omit<MoveAnalysis<G>, "why" | "holdsBack"> {
  /** How much worse it is than the best: 0 if the difference is within the noise. */
  readonly loss: number;
  /** The moves of the sure win that it starts, if it does. */
  readonly wayOut: readonly G["move"][] | undefined;
}

/** How a move did on each sample. */
interface Trial<Move> {
  readonly move: Move;
  rewards: number[];
  readonly wins: number[];
}

/** A difference of up to this many standard errors is noise. */
const NOISE = 2;

/** Under a goal other than winning, a worse move can win more often. It is shown to if it leads by this many standard errors. */
const CLEAR_LEAD = 3;

/** The default budget. Under variants each rollout is far slower, and too few would tell nothing. */
function usualWork({ variants }: GameTypes["view"]): number {
  return variants.length > 0 ? 1_000_000 : 200_000;
}

/** Plays every move out on the same samples until the budget is spent. */
function playOutAll<Move>(
  moves: readonly Move[],
  rollouts: Rollouts,
  meter: Meter,
  seat: number,
  goal: Goal,
): Trial<Move>[] {
  const trials = moves.map((move): Trial<Move> => ({ move, rewards: [], wins: [] }));
  do {
    rollouts.sample();
    for (const [i, { rewards, wins }] of trials.entries()) {
      meter.run((isLate) => rollouts.playOut(i, isLate), moves.length);
      const score = rollouts.score();
      rewards.push(rewardOf(score, seat, goal));
      wins.push(winShare(score, seat));
    }
  } while (meter.spent() < 1);
  return trials;
}

/** A checked view's distinct moves, best first, or none if it has fewer than `fewestMoves`. */
export function judgeMoves<G extends GameTypes>(
  game: Game<G>,
  given: SeatView<G>,
  options: AnalyseOptions,
  fewestMoves: number,
): Judgement<G>[] {
  const strategy = strategyOf(game);
  const moves = distinctMoves(game, given, game.legalMoves(given));
  if (moves.length < fewestMoves) return [];
  const view = strategy.essentials?.(game, given) ?? given;
  const {
    iterations,
    milliseconds,
    goal = usualGoal(view),
    random = seededRandom(canonicalJson(view)),
  } = options;
  const work = (iterations ?? milliseconds) === undefined ? usualWork(view) : undefined;
  const meter = createMeter({ rollouts: iterations, milliseconds, work });
  const sure = sureWinBy(strategy.wayOut, view, { game, moves, random, goal });
  const approach = strategy.approach({ game, view, random }, goal);
  const candidates = ranked(approach.natural, view, byChoice(game, view, moves, random), random);
  const trials = playOutAll(candidates, approach.rollouts(candidates), meter, view.viewer, goal);

  const byValue = [...trials].sort((a, b) => meanOf(b.rewards) - meanOf(a.rewards));
  const sensible = approach.sensible(candidates);
  const top = byValue.find(({ move }) => sensible.includes(move))!;
  const trails = ({ rewards }: Trial<G["move"]>): boolean => leadsBy(NOISE, top.rewards, rewards);
  const hint = trials.find((trial) =>
    sure ? trial.move === sure.move : sensible.includes(trial.move) && !trails(trial),
  )!;
  if (sure) {
    // Rollouts can miss a long way out, or favour a slower win that leaves the others more cards.
    hint.rewards = byValue[0]!.rewards;
    hint.wins.fill(sure.winRate);
  }

  const inOrder = [hint, ...byValue.filter((trial) => trial !== hint)];
  const values = meansInOrder(inOrder.map(({ rewards }) => rewards));
  const winRates = meansInOrder(
    inOrder.map(({ wins }) => wins),
    (later, earlier) => goal !== "win" && leadsBy(CLEAR_LEAD, later, earlier),
  );
  return inOrder.map((trial, i) => ({
    move: trial.move,
    value: values[i]!,
    error: errorOf(trial.rewards),
    winRate: winRates[i]!,
    rollouts: trial.rewards.length,
    loss: trails(trial) ? values[0]! - values[i]! : 0,
    wayOut: trial === hint ? sure?.way : undefined,
  }));
}
