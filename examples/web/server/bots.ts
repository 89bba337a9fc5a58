import workerpool from "workerpool";
import { type Think, thinkIn } from "../shared/think";
import type { Settings } from "./settings";

/** Bots think in a pool of threads, so that no search holds up messages, and no stalled one the other bots. */
export function startBots(settings: Settings): { think: Think; stop(): Promise<unknown> } {
  const pool = workerpool.pool(settings.botScript, {
    workerType: "thread",
    maxWorkers: settings.botThreads,
    workerTerminateTimeout: 100,
  });
  return { think: thinkIn(pool, settings.botDeadlineMs), stop: async () => pool.terminate(true) };
}
