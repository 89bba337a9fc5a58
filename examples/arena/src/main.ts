import { constants } from "node:os";
import { type DealResult, sprt } from "cardshed/bots";
import { runArena } from "./arena";
import { USAGE } from "./flags";
import { formatReport } from "./format-report";
import { progressBar } from "./progress";
import { recorder } from "./record";
import { reportOf } from "./report";
import { readSettings, type Settings } from "./settings";
import { show } from "./show";
import { UsageError } from "./usage-error";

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

async function run(settings: Settings): Promise<void> {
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
  await runArena(settings, onDeal, signal).finally(() => progress(settings.deals));
  if (signal.aborted) console.error(`Stopped after ${results.length} of ${settings.deals} deals.`);
  if (results.length === 0) return;
  const report = reportOf(settings, results);
  console.log(settings.json ? JSON.stringify(report) : formatReport(report));
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  // npm runs a script in its package's folder, and keeps the user's own in INIT_CWD.
  const request = readSettings(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd());
  if (request === "help") console.log(USAGE);
  else if ("show" in request) for await (const line of show(request)) console.log(line);
  else await run(request);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\nSee --help.`);
  process.exitCode = 2;
}
