import type { GameTypes, SeatView } from "../../index";
import type { BotContext, Goal } from "../bot";
import { rewardOf } from "./reward";
import type { Question, Rollouts } from "./rollouts";

/** The reward that a favourite starts with: about two rollouts won in place of lost. */
const HEAD_START = 3;

/** When a search ends: at the first of these limits. */
export interface Budget {
  readonly rollouts?: number | undefined;
  /** In moves of the compact engine: repeatable, unlike time, and about as slow at any table, unlike rollouts. */
  readonly work?: number | undefined;
  readonly milliseconds?: number | undefined;
}

/** The work that is taken for a millisecond where the clock stands still, as it does on Cloudflare Workers. */
const WORK_A_MILLISECOND = 4000;

/** Plays rollouts and counts them against a budget. */
export function createMeter(budget: Budget): {
  /** The share of the budget that is gone; the search ends at 1. */
  readonly spent: () => number;
  /** Plays one of `candidates` out. It is cut short if trying each once would overrun the budget. */
  readonly playOut: (rollouts: Rollouts, candidate: number, candidates: number) => void;
} {
  const { rollouts: mostRollouts = Infinity, work: mostWork = Infinity, milliseconds } = budget;
  const began = milliseconds === undefined ? 0 : performance.now();
  let [played, work] = [0, 0];
  const timeSpent = (limit: number): number =>
    (performance.now() - began || work / WORK_A_MILLISECOND) / limit;
  return {
    spent: () =>
      Math.max(
        played / mostRollouts,
        work / mostWork,
        milliseconds === undefined ? 0 : timeSpent(milliseconds),
      ),
    playOut(rollouts, candidate, candidates) {
      work += rollouts.playOut(
        candidate,
        Math.min(mostWork, (milliseconds ?? Infinity) * WORK_A_MILLISECOND) / candidates,
      );
      played++;
    },
  };
}

/** One of each group of equivalent moves. */
export function distinctMoves<G extends GameTypes>(
  view: SeatView<G>,
  context: BotContext<G>,
): readonly G["move"][] {
  const { game, random } = context;
  // Face-down cards are all alike to their owner, unless a variant tells slots apart or offers choices.
  const firstFlip = context.moves.find(({ type }) => type === "flip");
  const moves = context.moves.filter(
    (move) => move.type !== "flip" || move === firstFlip || view.variants.length > 0,
  );
  if (moves.length === 1 || view.variants.length > 0) return moves;
  const grouped = game.simulate(game.sampleState(view, random)).moves(view.viewer);
  const texts = new Set(grouped.map((move) => JSON.stringify(move)));
  const distinct = moves.filter((move) => move === firstFlip || texts.has(JSON.stringify(move)));
  return distinct.length > 0 ? distinct : moves;
}

/** How to search. */
interface Plan<G extends GameTypes> {
  readonly budget: Budget;
  readonly goal: Goal | undefined;
  /** The move to make unless the rollouts clearly favour another. */
  readonly favourite?: G["move"];
}

/**
 * Flat Monte Carlo search. Every candidate is tried on the same samples, so that the luck of the cards cancels
 * out, and the worse half is dropped at even steps through the budget.
 */
export function monteCarlo<G extends GameTypes>(
  { view, candidates, random }: Question<G>,
  rollouts: Rollouts,
  plan: Plan<G>,
): G["move"] {
  const meter = createMeter(plan.budget);
  // A random order, so that neither ties nor a budget too small for one round favour the first move listed.
  let running = candidates
    .map((move, index) => ({ index, reward: move === plan.favourite ? HEAD_START : 0, order: random() }))
    .sort((a, b) => a.order - b.order);
  const rounds = Math.ceil(Math.log2(candidates.length));
  let samples = 0;

  for (let round = 1; round <= rounds; round++) {
    while (meter.spent() < round / rounds) {
      rollouts.sample();
      samples++;
      for (const candidate of running) {
        if (samples === 1 && meter.spent() >= 1)
          return plan.favourite ?? bestTried(candidates, running, candidate);
        meter.playOut(rollouts, candidate.index, candidates.length);
        candidate.reward += rewardOf(rollouts.score(), view.viewer, plan.goal);
      }
    }
    running = running.sort((a, b) => b.reward - a.reward).slice(0, Math.ceil(running.length / 2));
  }
  return candidates[running[0]!.index]!;
}

/** The best of the candidates before `untried`, for a budget that ran out in the first sample. */
function bestTried<Move, Candidate extends { index: number; reward: number }>(
  moves: readonly Move[],
  running: Candidate[],
  untried: Candidate,
): Move {
  const [best = untried] = running.slice(0, running.indexOf(untried)).sort((a, b) => b.reward - a.reward);
  return moves[best.index]!;
}
