import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Pairing } from "../arena/pairings";
import type { PlayedDeal } from "../arena/report";
import { program } from "../paths";
import { refuse } from "../usage-error";
import type { Ready, Task } from "./worker";

/** How long a worker has to stop its bots. After that it is terminated, and their process groups end themselves. */
const STOP_MS = 3000;

interface Thread {
  readonly worker: Worker;
  /** Rejects with the worker's error, if it has one. */
  readonly failure: Promise<never>;
  readonly stop: () => Promise<void>;
}

function startThread(pairing: Pairing): Thread {
  const worker = new Worker(program("worker"), { workerData: pairing });
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  const failure = new Promise<never>((_, reject) => worker.on("error", reject));
  const stop = async (): Promise<void> => {
    worker.postMessage("stop" satisfies Task);
    const timer = setTimeout(() => worker.terminate(), STOP_MS);
    await exited;
    clearTimeout(timer);
  };
  return { worker, failure, stop };
}

async function ready({ worker }: Thread): Promise<void> {
  const [{ refusal }] = (await once(worker, "message")) as [Ready];
  if (refusal !== undefined) refuse(refusal);
}

/**
 * Plays a pairing's deals on worker threads. `onDeal` gets them in the order of their numbers, whichever finishes
 * first, and returns whether to continue. `signal` ends the run early. No bot is running once this has settled.
 */
export async function playDeals(
  pairing: Pairing,
  onDeal: (played: PlayedDeal) => boolean,
  signal: AbortSignal,
): Promise<void> {
  const { deals, firstDeal } = pairing;
  const threads: Thread[] = [];
  /** The deals that finished before one with a lower number. */
  const waiting = new Map<number, PlayedDeal>();
  let [begun, reported] = [0, 0];
  const ending = new AbortController();
  const ended = once(ending.signal, "abort");
  const end = (): void => ending.abort();

  async function keepBusy({ worker }: Thread): Promise<void> {
    while (!ending.signal.aborted && begun < deals) {
      const index = begun++;
      worker.postMessage((firstDeal + index) satisfies Task);
      waiting.set(index, (await once(worker, "message"))[0]);
      while (!ending.signal.aborted && waiting.has(reported)) {
        if (!onDeal(waiting.get(reported)!)) end();
        waiting.delete(reported++);
      }
    }
  }

  signal.addEventListener("abort", end);
  try {
    while (threads.length < Math.min(pairing.threads, deals)) threads.push(startThread(pairing));
    const played = Promise.all(threads.map(ready)).then(() => Promise.all(threads.map(keepBusy)));
    await Promise.race([played, ended, ...threads.map(({ failure }) => failure)]);
  } finally {
    end();
    signal.removeEventListener("abort", end);
    await Promise.all(threads.map(({ stop }) => stop()));
  }
}
