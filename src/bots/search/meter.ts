/** When a search ends: at the first of these limits. */
export interface Budget {
  readonly rollouts?: number | undefined;
  /** In moves of the compact engine: repeatable, unlike time, and similar in time for any number of players, unlike rollouts. */
  readonly work?: number | undefined;
  readonly milliseconds?: number | undefined;
}

/** Plays rollouts and counts them against a budget. */
export interface Meter {
  /** The share of the budget that is gone; the search ends at 1. */
  readonly spent: () => number;
  /** Runs and counts one rollout. It `isLate` once trying all `candidates` for as long would overrun the budget. */
  readonly run: (rollout: (isLate: () => boolean) => void, candidates: number) => void;
}

/** The work that is taken for a millisecond where the clock stands still, as it does on Cloudflare Workers. */
const WORK_A_MILLISECOND = 4000;

/** One count for all searches, so that the budget of a search also covers any that its `rollout` bot runs. */
let workDone = 0;

/** Counts some work, in moves of the compact engine, against every search that is running. */
export function countWork(work: number): void {
  workDone += work;
}

/** A {@link Meter} that starts now. */
export function createMeter({
  rollouts: mostRollouts = Infinity,
  work = Infinity,
  milliseconds,
}: Budget): Meter {
  const began = milliseconds === undefined ? 0 : performance.now();
  const workBefore = workDone;
  let played = 0;
  const effortSpent = (): number => {
    const done = workDone - workBefore;
    if (milliseconds === undefined) return done / work;
    return Math.max(done / work, (performance.now() - began || done / WORK_A_MILLISECOND) / milliseconds);
  };
  return {
    spent: () => Math.max(played / mostRollouts, effortSpent()),
    run(rollout, candidates) {
      const limit = effortSpent() + 1 / candidates;
      rollout(() => effortSpent() >= limit);
      played++;
    },
  };
}
