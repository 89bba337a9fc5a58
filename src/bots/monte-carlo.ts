import type { GameTypes, Random, Score, SeatView, Simulation } from "../index";
import type { BotContext, Policy } from "./bot";

/** A rollout that has gone on this long is scored as it stands. */
const LONGEST_ROLLOUT = 600;

/** The reward that a favourite starts with: about two rollouts won in place of lost. */
const HEAD_START = 3;

/** What a search has used so far. */
interface Effort {
  rollouts: number;
  moves: number;
}

/** How to search. */
interface Plan<G extends GameTypes> {
  /** The share of the budget that is gone; the search ends at 1. */
  readonly spent: (effort: Effort) => number;
  /** How every seat plays in the rollouts. */
  readonly policy: Policy<G>;
  /** The move to make unless the rollouts clearly favour another. */
  readonly favourite?: G["move"];
}

/**
 * The win; the place, which is all that is left to play for once another seat has won; and the lead in
 * points, which tells moves apart in far fewer rollouts than wins alone.
 */
function rewardOf({ places, points }: Score, seat: number): number {
  const rivals = places.length - 1;
  const win = places[seat] === 1 ? 1 / places.filter((place) => place === 1).length : 0;
  const lead = points.reduce((sum, theirs) => sum + theirs - points[seat]!, 0) / rivals;
  return 0.8 * win + (0.2 * (places.length - places[seat]!)) / rivals + lead / (Math.abs(lead) + 6);
}

/** Plays a simulation to its end, and gives the number of moves. */
function rollOut<G extends GameTypes>(simulation: Simulation<G>, policy: Policy<G>, random: Random): number {
  for (let made = 0; made < LONGEST_ROLLOUT; made++) {
    const moves = simulation.moves();
    if (moves.length === 0) return made;
    simulation.play(moves.length === 1 ? moves[0]! : policy(simulation.peek(), moves, random));
  }
  return LONGEST_ROLLOUT;
}

/** One of each group of equivalent moves. */
export function distinctMoves<G extends GameTypes>(
  view: SeatView<G>,
  context: BotContext<G>,
): readonly G["move"][] {
  const { game, moves, random } = context;
  if (moves.length === 1) return moves;
  const grouped = game.simulate(game.sampleState(view, random)).moves(view.viewer);
  const texts = new Set(grouped.map((move) => JSON.stringify(move)));
  const distinct = moves.filter((move) => texts.has(JSON.stringify(move)));
  return distinct.length > 0 ? distinct : moves;
}

/**
 * Flat Monte Carlo search among `context.moves`. Every candidate is tried on the same samples, so that the
 * luck of the cards cancels out, and the worse half is dropped at even steps through the budget.
 */
export function monteCarlo<G extends GameTypes>(
  view: SeatView<G>,
  context: BotContext<G>,
  plan: Plan<G>,
): G["move"] {
  const { game, moves, random } = context;
  const effort: Effort = { rollouts: 0, moves: 0 };
  // A random order, so that neither ties nor a budget too small for one round favour the first move listed.
  let running = moves
    .map((move) => ({ move, reward: move === plan.favourite ? HEAD_START : 0, order: random() }))
    .sort((a, b) => a.order - b.order);
  const rounds = Math.ceil(Math.log2(moves.length));
  let samples = 0;

  for (let round = 1; round <= rounds; round++) {
    while (plan.spent(effort) < round / rounds) {
      const start = game.simulate(game.sampleState(view, random));
      samples++;
      for (const candidate of running) {
        if (samples === 1 && plan.spent(effort) >= 1) break;
        const simulation = start.clone();
        simulation.play(candidate.move);
        effort.moves += 1 + rollOut(simulation, plan.policy, random);
        effort.rollouts++;
        candidate.reward += rewardOf(simulation.score(), view.viewer);
      }
    }
    running = running.sort((a, b) => b.reward - a.reward).slice(0, Math.ceil(running.length / 2));
  }
  return running[0]!.move;
}

/**
 * A budget in simulated moves: repeatable, unlike time, and about as slow at any table, unlike a count of
 * rollouts. Hooks make each move many times dearer, so it is cut under variants.
 */
export function moveBudget(view: GameTypes["view"], moves: number): Plan<GameTypes>["spent"] {
  const budget = view.variants.length > 0 ? moves / 20 : moves;
  // Taking a sample and scoring it cost about as much as this many moves for each rollout.
  return (effort) => (effort.moves + 12 * effort.rollouts) / budget;
}
