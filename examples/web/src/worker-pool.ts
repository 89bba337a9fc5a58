import { gameById } from "cardshed";
import { type Goal, goalFor } from "cardshed/bots";
import { pool } from "workerpool";
import type { Snapshot } from "../shared/snapshot";
import { type Think, thinkIn } from "../shared/think";
import type * as Coach from "./coach";
import script from "./worker?worker&url";

/** Generous, since a slow phone has to fetch the worker too. */
const DEADLINE_MS = 15_000;

const COACH_DEADLINE_MS = 60_000;

// A worker each, so that no bot waits for a review.
const options = { maxWorkers: 1, workerOpts: { type: "module" } } as const;
const [bots, coach] = [pool(script, options), pool(script, options)];

/** Bots think in a Web Worker, so that the page stays smooth during a search. */
export const thinkInWorker: Think = thinkIn(bots, DEADLINE_MS);

/** What hints and reviews play for at a table. */
export function goalAt({ setup, match }: Snapshot): Goal {
  return goalFor(gameById(setup.game), { rules: setup.rules, match });
}

/** Runs one of the functions of coach.ts in a Web Worker. */
export async function askCoach<Name extends keyof typeof Coach>(
  name: Name,
  ...args: Parameters<(typeof Coach)[Name]>
): Promise<ReturnType<(typeof Coach)[Name]>> {
  return coach.exec(name, args).timeout(COACH_DEADLINE_MS);
}
