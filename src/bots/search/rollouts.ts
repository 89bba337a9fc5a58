import { partsOf } from "../../core/parts";
import type { Game, GameTypes, Random, Score, SeatView, Simulation } from "../../index";
import { type Compact, type Encoding, hasActionsFor, scoreOf } from "../../learn/compact";
import type { Policy } from "../bot";
import { countWork } from "./meter";

/** A rollout that has gone on this long is scored as it stands. */
export const LONGEST_ROLLOUT = 600;

/** Plays a seat's candidate moves out on samples of its view. */
export interface Rollouts {
  /** Deals the unseen cards afresh. */
  sample(): void;
  /** Plays a candidate out on the last sample, and counts the work. A slow rollout stops early once it `isLate`. */
  playOut(candidate: number, isLate: () => boolean): void;
  /** The score at the end of the last rollout. */
  score(): Score;
}

/** Chooses an action for the seat that must act in a compact game. */
export type CompactPolicy<Position> = (game: Position) => number;

/** What rollouts are made from. */
export interface SearchInput<G extends GameTypes> {
  readonly game: Game<G>;
  readonly view: SeatView<G>;
  readonly random: Random;
}

/** Whether the compact engine can search for a seat: it plays these rules, and the seat is on turn or arranging. */
export function suitsCompact({ variants, rules, phase, turn, viewer }: SeatView<GameTypes>): boolean {
  return variants.length === 0 && hasActionsFor(rules) && (phase === "arrange" || turn === viewer);
}

function playToEnd<G extends GameTypes, Position extends Compact<G>>(
  position: Position,
  policy: CompactPolicy<Position>,
): void {
  let made = 0;
  for (; position.ending === null && made < LONGEST_ROLLOUT; made++) position.play(policy(position));
  // Sampling and scoring take about as long as this many moves.
  countWork(made + 12);
}

/**
 * Rollouts on the compact engine, in which nobody jumps in. `policyFor` gives the policy for a candidate on a sample.
 * A candidate that has one of the `firstActions` starts with that.
 */
export function policyRollouts<G extends GameTypes, Position extends Compact<G>>(
  { game, view, random }: SearchInput<G>,
  encoding: Encoding<G, Position>,
  policyFor: (sample: number, candidate: number) => CompactPolicy<Position>,
  firstActions?: readonly number[],
): Rollouts {
  const start = encoding.create(view.rules, view.players.length);
  const position = encoding.create(view.rules, view.players.length);
  start.load(game.sampleState(view, random), view.viewer);
  let sample = -1;
  return {
    sample() {
      sample++;
      start.redeal(view.viewer, random);
    },
    playOut(candidate) {
      position.copyFrom(start);
      if (firstActions) position.play(firstActions[candidate]!);
      playToEnd(position, policyFor(sample, candidate));
    },
    score: () => scoreOf(position),
  };
}

/** Rollouts of some moves on the compact engine. */
export function compactRollouts<G extends GameTypes, Position extends Compact<G>>(
  input: SearchInput<G>,
  candidates: readonly G["move"][],
  encoding: Encoding<G, Position>,
  policyFor: (sample: number) => CompactPolicy<Position>,
): Rollouts {
  const actions = candidates.map((move) => encoding.actionOf(input.view, move));
  return policyRollouts(input, encoding, policyFor, actions);
}

/** Makes any legal action. */
function anyAction<G extends GameTypes>(random: Random): CompactPolicy<Compact<G>> {
  const legal: number[] = [];
  return (position) => legal[Math.floor(random() * position.legalActions(legal))]!;
}

/** Rollouts in which every seat plays as the built-in bot of this name, if it is `greedy` or `random`. */
export function builtInRollouts<G extends GameTypes, Position extends Compact<G>>(
  input: SearchInput<G>,
  candidates: readonly G["move"][],
  name: string,
  encoding: Encoding<G, Position>,
  greedy: CompactPolicy<Position>,
): Rollouts | undefined {
  const policy = name === "greedy" ? greedy : name === "random" && anyAction<G>(input.random);
  return policy ? compactRollouts(input, candidates, encoding, () => policy) : undefined;
}

/** What one listed move costs on `simulate`, in moves of the compact engine. Hooks make it far slower. */
function workOfListing({ variants }: GameTypes["view"]): number {
  return variants.length > 0 ? 25 : 3;
}

/** How rollouts that begin on `simulate` end on the compact engine, which knows no variants. */
export interface QuickFinish<G extends GameTypes> {
  /** How many moves are made on `simulate` after the candidate. */
  readonly after: number;
  /** Plays a state of some sample to the end. */
  readonly playOut: (state: G["state"], sample: number) => Score;
}

/** Whether the compact engine can end a rollout: it plays these rules, and no variant changes the score. */
function canFinishQuickly<G extends GameTypes>(game: Game<G>, { rules }: SeatView<G>): boolean {
  const { points, finalPoints, places } = partsOf(game).hooks;
  return [points, finalPoints, places].every((variants) => variants.length === 0) && hasActionsFor(rules);
}

/** By how much a budget is raised where rollouts stay on `simulate`, since too few of them would tell nothing. */
export function slownessOf<G extends GameTypes>(game: Game<G>, view: SeatView<G>): number {
  return canFinishQuickly(game, view) ? 1 : 4;
}

/** A {@link QuickFinish}, if one is possible. */
export function quickFinish<G extends GameTypes, Position extends Compact<G>>(
  { game, view }: SearchInput<G>,
  encoding: Encoding<G, Position>,
  policyFor: (sample: number) => CompactPolicy<Position>,
  after: number,
): QuickFinish<G> | undefined {
  if (!canFinishQuickly(game, view)) return undefined;
  const position = encoding.create(view.rules, view.players.length);
  return {
    after,
    playOut(state, sample) {
      position.load(state);
      playToEnd(position, policyFor(sample));
      return scoreOf(position);
    },
  };
}

/** Rollouts on `simulate`, for what the compact engine lacks. `policyFor` gives the policy for each new sample. */
export function simulatedRollouts<G extends GameTypes>(
  { game, view, random }: SearchInput<G>,
  candidates: readonly G["move"][],
  policyFor: (sample: number) => Policy<G>,
  finish?: QuickFinish<G>,
): Rollouts {
  const cost = workOfListing(view);
  const longest = finish?.after ?? LONGEST_ROLLOUT;
  let sample = -1;
  let start: Simulation<G>;
  let score: Score;
  return {
    sample() {
      sample++;
      start = game.simulate(game.sampleState(view, random));
    },
    playOut(candidate, isLate) {
      const [simulation, policy] = [start.clone(), policyFor(sample)];
      simulation.play(candidates[candidate]!);
      countWork(4 * cost);
      for (let made = 0; made < longest && !isLate(); made++) {
        const moves = simulation.moves();
        if (moves.length === 0) break;
        countWork(cost * moves.length);
        simulation.play(moves.length === 1 ? moves[0]! : policy(simulation.peek(), moves, random));
      }
      const state = simulation.peek();
      score = finish && state.ending === null ? finish.playOut(state, sample) : simulation.score();
    },
    score: () => score,
  };
}
