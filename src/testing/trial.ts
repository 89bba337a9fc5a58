import { type DealOptions, type Game, type GameTypes, type Random, seededRandom } from "../index";
import type { CheckedMove } from "./checked-move";
import { INVARIANTS, NO_INFERENCE } from "./invariants";
import { packFault, roll } from "./layout";

/** The slow invariants run at every move up to here, and then at one move in ten. */
const SHORT_GAME = 150;

/** A game that must end has failed to if it is still going after this many moves. */
const ENDLESS = 20_000;

/** A Palace game whose stalemate is off, or further away than this, need not end, and is left here. */
const LONG_ENOUGH = 1000;

/** One random game. */
export interface Trial<G extends GameTypes> {
  readonly deal: DealOptions<G> & { readonly seed: number };
  /** How often, out of 10, a move is any legal one. The others shed cards, which is how games reach their end. */
  readonly randomness: number;
  readonly allowInference?: boolean;
}

/** How a trial went wrong. */
export interface Failure<G extends GameTypes> {
  readonly message: string;
  /** The moves that lead to it, the one at fault last. */
  readonly moves: readonly G["move"][];
  readonly cause?: unknown;
}

/** Any move, `randomness` times out of 10. Else the first one listed, with as many cards of its rank as can go along. */
export function chooseMove<Move extends object>(
  moves: readonly Move[],
  randomness: number,
  random: Random,
): Move {
  if (roll(10, random) < randomness) return moves[roll(moves.length, random)]!;
  const rankOf = (move: Move): string | undefined => (move as { cards?: string[] }).cards?.[0]?.[0];
  const rank = rankOf(moves[0]!);
  return rank === undefined ? moves[0]! : moves.filter((move) => rankOf(move) === rank).at(-1)!;
}

/** Plays a trial for at most `maxMoves`, checking the invariants, and gives the first failure. */
export function runTrial<G extends GameTypes>(
  game: Game<G>,
  trial: Trial<G>,
  maxMoves: number,
): Failure<G> | undefined {
  const made: G["move"][] = [];
  const failure = (message: string, cause?: unknown): Failure<G> => ({ message, moves: made, cause });
  const chooser = seededRandom(`moves/${trial.deal.seed}`);
  const random = seededRandom(`checks/${trial.deal.seed}`);
  let doing = "dealing";
  try {
    let before = game.deal(trial.deal);
    const dealt = packFault(before);
    if (dealt) return failure(`"cards are conserved" does not hold: ${dealt}`);
    const { stalemateAfter = 0 } = before.rules as { stalemateAfter?: number | null };
    const mustEnd = (stalemateAfter ?? Infinity) <= LONG_ENOUGH;
    const simulation = game.simulate(before);

    while (!game.score(before).over && made.length < (mustEnd ? maxMoves : Math.min(maxMoves, LONG_ENOUGH))) {
      if (made.length === ENDLESS) return failure(`"every game ends" does not hold after ${ENDLESS} moves`);
      doing = "playing";
      const saved = JSON.stringify(before);
      const moves = game.legalMoves(before);
      if (moves.length === 0) return failure('"turns advance" does not hold: nobody has a move');
      const move = chooseMove(moves, trial.randomness, chooser);
      made.push(move);
      const step = game.step(before, move);
      simulation.play(move);
      const seat = roll(before.players.length + 1, random);
      const viewer = seat < before.players.length ? seat : null;
      const checked: CheckedMove<G> = { game, before, saved, moves, move, step, simulation, viewer, random };
      for (const { name, slow, fault } of INVARIANTS) {
        if (trial.allowInference && name === NO_INFERENCE) continue;
        if (slow && made.length > SHORT_GAME && made.length % 10 !== 0) continue;
        doing = `checking that ${name}`;
        const found = fault(checked);
        if (found) return failure(`"${name}" does not hold: ${found}`);
      }
      before = step.state;
    }
    return undefined;
  } catch (cause) {
    return failure(`${cause instanceof Error ? cause : "Something"} was thrown while ${doing}`, cause);
  }
}
