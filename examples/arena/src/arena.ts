import { fileURLToPath } from "node:url";
import { type DealResult, standings, type TournamentResult } from "cardshed/bots";
import { Tinypool } from "tinypool";
import type { Answer } from "./protocol";
import { type Settings, UsageError } from "./settings";
import { watched } from "./watchdog";

async function nameOfBot(pool: Tinypool, settings: Settings): Promise<string> {
  const outcome = await watched(pool, "loadName", { settings });
  const found = "value" in outcome ? outcome.value : outcome;
  if ("fault" in found) throw new UsageError(`${settings.file} ${found.fault}`);
  return found.name;
}

/**
 * When a thread is lost, another plays the deal again from the bot's recorded answers, with the fault as
 * the next one. So the games before it stand, that game is forfeited, and the rest are played.
 */
async function playDeal(pool: Tinypool, settings: Settings, name: string, deal: number): Promise<DealResult> {
  let answers: readonly Answer[] = [];
  // A bot can cost a thread in each game, and block each idle one. More losses than that are not its doing.
  for (let spare = settings.opponents.length + 1 + settings.threads; ; spare--) {
    const outcome = await watched(pool, "playDeal", { settings, name, deal, answers });
    if ("value" in outcome) return outcome.value;
    if (spare === 0) throw new Error(`Deal ${deal} cannot be played: a worker ${outcome.fault}`);
    answers = [...answers, ...outcome.answers, { fault: outcome.fault }];
  }
}

/** Plays the deals on a pool of threads. `onProgress` gets the number of deals that are done. */
export async function runArena(
  settings: Settings,
  onProgress: (done: number) => void,
): Promise<TournamentResult> {
  const { deals, firstDeal } = settings;
  const threads = Math.min(settings.threads, deals);
  const pool = new Tinypool({
    filename: new URL("thread.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    execArgv: ["--enable-source-maps"],
    // So that a CommonJS bot anywhere can require cardshed; bot-imports.js does the same for imports.
    env: { ...process.env, NODE_PATH: fileURLToPath(new URL("../node_modules", import.meta.url)) },
    // With atomics an idle thread sleeps, and what the bot has logged is held up.
    useAtomics: false,
  });
  pool.on("error", (error: Error) => console.error(`An idle thread crashed: ${error}`));
  try {
    const name = await nameOfBot(pool, settings);
    const results: DealResult[] = [];
    let [begun, done] = [0, 0];
    // One task a thread and no more, so that none waits in the pool's queue while its clock runs.
    const lane = async (): Promise<void> => {
      while (begun < deals) {
        const index = begun++;
        results[index] = await playDeal(pool, settings, name, firstDeal + index);
        onProgress(++done);
      }
    };
    onProgress(0);
    await Promise.all(Array.from({ length: threads }, lane));
    return { results, standings: standings(results) };
  } finally {
    await pool.destroy();
  }
}
