import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { DealResult } from "cardshed/bots";
import type { Settings } from "../arena/settings";
import { program } from "../paths";
import { refuse } from "../usage-error";
import type { Ready, Task } from "./worker";

/** How long a worker has to stop its bots. After that it is ended, and their process groups end themselves. */
const STOP_MS = 3000;

function startWorker(settings: Settings): { readonly worker: Worker; readonly stop: () => Promise<void> } {
  const worker = new Worker(program("worker"), {
    workerData: settings,
  });
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  const stop = async (): Promise<void> => {
    worker.postMessage("stop");
    const timer = setTimeout(() => worker.terminate(), STOP_MS);
    await exited;
    clearTimeout(timer);
  };
  return { worker, stop };
}

/**
 * Plays the deals on worker threads. `onDeal` gets each result in the order of the deals, however they finish,
 * and returns whether to go on. `signal` ends the run early. No bot is running once this has settled.
 */
export async function playDeals(
  settings: Settings,
  onDeal: (result: DealResult) => boolean,
  signal: AbortSignal,
): Promise<void> {
  const { deals, firstDeal } = settings;
  const threads = Array.from({ length: Math.min(settings.threads, deals) }, () => startWorker(settings));
  const early = new Map<number, DealResult>();
  let [begun, reported] = [0, 0];
  let over = false;
  let finish: () => void;
  const finished = new Promise<void>((resolve) => {
    finish = (): void => {
      over = true;
      resolve();
    };
  });
  signal.addEventListener("abort", () => finish());

  async function ready(worker: Worker): Promise<readonly string[]> {
    const [message] = (await once(worker, "message")) as [Ready];
    return "names" in message ? message.names : refuse(message.refusal);
  }

  async function keepBusy(worker: Worker, names: readonly string[]): Promise<void> {
    while (!over && begun < deals) {
      const index = begun++;
      worker.postMessage({ deal: firstDeal + index, names } satisfies Task);
      early.set(index, (await once(worker, "message"))[0]);
      for (; !over && early.has(reported); early.delete(reported++))
        if (!onDeal(early.get(reported)!)) finish();
    }
  }

  async function play(): Promise<void> {
    const [names] = await Promise.all(threads.map(({ worker }) => ready(worker)));
    await Promise.all(threads.map(({ worker }) => keepBusy(worker, names!)));
  }

  try {
    await Promise.race([play(), finished]);
  } finally {
    over = true;
    await Promise.all(threads.map(({ stop }) => stop()));
  }
}
