import type { GameTypes } from "../../index";
import type { Goal } from "../bot";
import { type Budget, createMeter } from "./meter";
import { leadsBy } from "./noise";
import { rewardOf } from "./reward";
import type { Rollouts, SearchInput } from "./rollouts";

/** How to search. */
interface Plan {
  readonly budget: Budget;
  readonly goal: Goal;
  /**
   * For candidates that are listed with the most natural first: by how many standard errors each has to lead an
   * earlier one to be made in its place.
   */
  readonly margins?: readonly number[] | undefined;
}

/** How one candidate has done so far. */
interface Trial {
  readonly index: number;
  readonly rewards: number[];
  total: number;
}

function byTotal(one: Trial, other: Trial): number {
  return other.total - one.total;
}

/** The smallest lead in total reward that can replace a more natural move. It is worth about two more rollouts won. */
const LEAST_LEAD = 3;

/** The best of the last candidates, or a more natural one that it does not lead by its margin. */
function mostNatural(finalists: Trial[], margins: readonly number[]): Trial {
  const replaces = (trial: Trial, kept: Trial): boolean =>
    trial.total - kept.total > LEAST_LEAD && leadsBy(margins[trial.index]!, trial.rewards, kept.rewards);
  return finalists
    .sort((a, b) => a.index - b.index)
    .reduce((kept, trial) => (replaces(trial, kept) ? trial : kept));
}

/**
 * Flat Monte Carlo search. Every candidate is tried on the same samples, so that the luck of the cards cancels
 * out, and the worse half is dropped at even steps through the budget.
 */
export function monteCarlo<G extends GameTypes, Candidate>(
  { view, random }: SearchInput<G>,
  candidates: readonly Candidate[],
  rollouts: Rollouts,
  { budget, goal, margins }: Plan,
): Candidate {
  const meter = createMeter(budget);
  // A random order, so that neither ties nor a budget too small for one round favour the first move listed.
  let running: Trial[] = candidates
    .map((_, index) => ({ index, rewards: [], total: 0, order: margins ? index : random() }))
    .sort((a, b) => a.order - b.order);
  const rounds = Math.ceil(Math.log2(candidates.length));

  for (let round = 1; round <= rounds; round++) {
    const kept = round === 1 ? running.length : Math.ceil(candidates.length / 2 ** (round - 1));
    running = running.sort(byTotal).filter(({ index }, place) => place < kept || (margins && index === 0));
    while (meter.spent() < round / rounds) {
      rollouts.sample();
      for (const [tried, trial] of running.entries()) {
        if (trial.rewards.length === 0 && tried > 0 && meter.spent() >= 1)
          return candidates[margins ? 0 : running.slice(0, tried).sort(byTotal)[0]!.index]!;
        meter.run((isLate) => rollouts.playOut(trial.index, isLate), candidates.length);
        const reward = rewardOf(rollouts.score(), view.viewer, goal);
        trial.rewards.push(reward);
        trial.total += reward;
      }
    }
  }
  return candidates[(margins ? mostNatural(running, margins) : running.sort(byTotal)[0]!).index]!;
}
