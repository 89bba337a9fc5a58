import type { SeatView } from "cardshed";
import type { Pool } from "workerpool";
import { type Either, KITS } from "./games";

/** What a character is asked. Like a person, it gets only its own view. */
export interface Question {
  readonly bot: string;
  readonly view: SeatView<Either>;
}

/** Asks a character for its move. */
export type Think = (question: Question) => Promise<Either["move"]>;

/** Thinks on this thread, unless the question has waited past `expires`. */
export async function answer({ bot, view }: Question, expires = Infinity): Promise<Either["move"]> {
  if (Date.now() > expires) throw new Error("No worker was free in time");
  const { game, bots } = KITS[view.game];
  return bots.get(bot)!.choose(view, { game, moves: game.legalMoves(view), random: Math.random });
}

/**
 * Thinks in a pool of workers that run {@link answer}. A question may wait `deadlineMs` for a worker, and
 * has as long again in it. The pool replaces a worker that crashes or overruns.
 */
export function thinkIn(pool: Pool, deadlineMs: number): Think {
  return async (question) => pool.exec("answer", [question, Date.now() + deadlineMs]).timeout(deadlineMs);
}
