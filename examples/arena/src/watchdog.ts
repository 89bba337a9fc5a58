import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import type { Answer, Notice, Task } from "./protocol";
import type * as worker from "./worker";

type Tasks = typeof worker;

/** A task's result, or else why its thread was lost and what the bot had answered until then. */
export type Outcome<T> =
  { readonly value: T } | { readonly fault: string; readonly answers: readonly Answer[] };

/** For each thing that a worker does: the least time that it gets, in milliseconds, and what too long means. */
const LIMITS: Readonly<Record<Notice["doing"], readonly [least: number, overrun: string]>> = {
  // Many threads that start at once on a busy machine are slow, and that is no fault of the bot.
  starting: [60_000, "blocked its thread between deals for"],
  loading: [10_000, "did not load within"],
  choosing: [0, "did not move within"],
  playing: [10_000, "blocked its thread between moves for"],
};

/**
 * Runs a task of the worker, and ends its thread if it falls silent for too long. The clock has to run out
 * here: no timer fires on a thread that is in an endless loop.
 */
export async function watched<Name extends keyof Tasks>(
  pool: Tinypool,
  name: Name,
  task: Omit<Parameters<Tasks[Name]>[0], "port"> & Pick<Task, "settings">,
): Promise<Outcome<Awaited<ReturnType<Tasks[Name]>>>> {
  const { port1: inbox, port2: port } = new MessageChannel();
  const stop = new AbortController();
  const answers: Answer[] = [];
  let timer: NodeJS.Timeout | undefined;

  function hear(notice: Notice): void {
    if ("answer" in notice) answers.push(notice.answer);
    const [least, overrun] = LIMITS[notice.doing];
    const limit = Math.max(least, task.settings.timeout);
    clearTimeout(timer);
    timer = setTimeout(() => hearWaiting() || stop.abort(`${overrun} ${limit} ms`), limit);
  }

  // The delay may be this thread's, with the worker's notices still in the queue.
  function hearWaiting(): boolean {
    let heard = false;
    for (let next = receiveMessageOnPort(inbox); next; next = receiveMessageOnPort(inbox)) {
      hear(next.message);
      heard = true;
    }
    return heard;
  }

  inbox.on("message", hear);
  hear({ doing: "starting" });
  try {
    return { value: await pool.run({ ...task, port }, { name, transferList: [port], signal: stop.signal }) };
  } catch (error) {
    if (stop.signal.aborted) return { fault: stop.signal.reason, answers };
    hearWaiting();
    return { fault: `crashed its thread: ${error}`, answers };
  } finally {
    clearTimeout(timer);
    inbox.off("message", hear).close();
  }
}
