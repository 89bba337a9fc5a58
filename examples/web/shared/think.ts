import type { SeatView } from "cardshed";
import { type Either, KITS } from "./games";

/** Asks a character for its move. Like a person, it gets only its own view. */
export type Think = (bot: string, view: SeatView<Either>) => Promise<Either["move"]>;

/** A question on its way to a worker. */
export interface Question {
  readonly id: number;
  readonly bot: string;
  readonly view: SeatView<Either>;
}

/** A worker's reply. */
export interface Answer {
  readonly id: number;
  readonly move: Either["move"];
}

/** Starts a worker, and gives the function that posts to it. */
export type StartWorker = (
  onAnswer: (answer: Answer) => void,
  onFailure: () => void,
) => (question: Question) => void;

/** Thinks on this thread: what a worker runs. */
export async function answer({ id, bot, view }: Question): Promise<Answer> {
  const { game, bots } = KITS[view.game];
  const context = { game, moves: game.legalMoves(view), random: Math.random };
  return { id, move: await bots.get(bot)!.choose(view, context) };
}

/** A {@link Think} that asks a worker, which is started when first needed and again after a failure. */
export function thinkElsewhere(start: StartWorker): Think {
  const waiting = new Map<number, { resolve(move: Either["move"]): void; reject(error: Error): void }>();
  let post: ReturnType<StartWorker> | undefined;
  let asked = 0;

  const onAnswer = ({ id, move }: Answer): void => {
    waiting.get(id)?.resolve(move);
    waiting.delete(id);
  };
  const onFailure = (): void => {
    post = undefined;
    for (const { reject } of waiting.values()) reject(new Error("The bots' worker stopped"));
    waiting.clear();
  };
  return (bot, view) =>
    new Promise((resolve, reject) => {
      const id = asked++;
      waiting.set(id, { resolve, reject });
      post ??= start(onAnswer, onFailure);
      post({ id, bot, view });
    });
}
