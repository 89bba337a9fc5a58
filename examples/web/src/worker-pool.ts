import { pool } from "workerpool";
import { type Think, thinkIn } from "../shared/think";
import script from "./worker?worker&url";

/** Generous, since a slow phone has to fetch the worker too. */
const DEADLINE_MS = 15_000;

const workers = pool(script, { maxWorkers: 2, workerOpts: { type: "module" } });

/** Bots think in a Web Worker, so that the page stays smooth during a search. */
export const thinkInWorker: Think = thinkIn(workers, DEADLINE_MS);
