import type { SeatView } from "cardshed";
import { askBot, askInterrupt, type Bot, type Goal } from "cardshed/bots";
import { gameFor } from "cardshed/variants";
import type { Pool } from "workerpool";
import { charactersOf, type Either } from "./games";

/** What a character is asked. Like a person, it gets only its own view. */
export interface Question {
  readonly bot: string;
  readonly view: SeatView<Either>;
  readonly goal: Goal | undefined;
}

/** Asks a character for its move. Out of turn it may answer `null`, to let the chance go. */
export type Think = (question: Question) => Promise<Either["move"] | null>;

/** Thinks on this thread, unless the question has waited past `expires`. */
export async function answer({ bot, view, goal }: Question, expires = Infinity): ReturnType<Think> {
  if (Date.now() > expires) throw new Error("No worker was free in time");
  const game = gameFor(view);
  const ask = game.toAct(view).includes(view.viewer) ? askBot : askInterrupt;
  return ask(game, charactersOf(view.game).get(bot)!, view, { goal });
}

/** A character that does its thinking elsewhere. A forced move need not queue for a worker. */
export function remoteBot(bot: string, think: Think): Bot<Either> {
  return {
    name: bot,
    choose: async (view, { moves, goal }) =>
      (moves.length > 1 ? await think({ bot, view, goal }) : moves[0])!,
    interrupt: (view, { goal }) => think({ bot, view, goal }),
  };
}

/**
 * Thinks in a pool of workers that run {@link answer}. A question fails after `deadlineMs`, whether it is waiting
 * for a worker or being thought about. The pool replaces a worker that crashes or overruns.
 */
export function thinkIn(pool: Pool, deadlineMs: number): Think {
  return (question) =>
    new Promise((resolve, reject) => {
      // The pool's own timeout starts only once a worker is free.
      const timer = setTimeout(() => reject(new Error("No answer came in time")), deadlineMs);
      const task = pool.exec("answer", [question, Date.now() + deadlineMs]).timeout(deadlineMs);
      task.then(resolve, reject).then(() => clearTimeout(timer));
    });
}
