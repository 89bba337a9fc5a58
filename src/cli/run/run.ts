import { constants } from "node:os";
import { type DealResult, sprt } from "cardshed/bots";
import { formatReport } from "../arena/format-report";
import { progressBar } from "../arena/progress";
import { recorder } from "../arena/record";
import { reportOf } from "../arena/report";
import type { Settings } from "../arena/settings";
import { playDeals } from "./threads";

/** A signal that fires on Ctrl-C and the like, which also set the exit code as a shell would. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}

/** Plays the deals and prints the report. `command` is how the user starts the arena. */
export async function run(settings: Settings, command: string): Promise<void> {
  const progress = progressBar(process.stderr, settings.deals);
  const record = settings.record === undefined ? undefined : recorder(settings.record);
  const results: DealResult[] = [];
  const signal = interruption();

  function onDeal(result: DealResult): boolean {
    record?.(result);
    // The moves are in the file, and would fill the memory in a long run.
    results.push({ ...result, games: result.games.map(({ moves: _, ...game }) => game) });
    progress(results.length);
    return !(settings.sprt && sprt(results, settings.sprt).verdict);
  }

  progress(0);
  await playDeals(settings, onDeal, signal).finally(() => progress(settings.deals));
  if (signal.aborted) console.error(`Stopped after ${results.length} of ${settings.deals} deals.`);
  if (results.length === 0) return;
  const report = reportOf(settings, results, command);
  console.log(settings.json ? JSON.stringify(report) : formatReport(report));
}
