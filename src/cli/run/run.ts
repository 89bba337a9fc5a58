import { constants } from "node:os";
import { sprt } from "cardshed/bots";
import type { Entrant } from "../arena/entrants";
import { formatReport } from "../arena/format-report";
import { gameOf } from "../arena/games";
import { pairingsOf, tablesOf } from "../arena/pairings";
import { progressBar } from "../arena/progress";
import { roundRobinReport } from "../arena/ranking";
import { recorder } from "../arena/record";
import { type PlayedDeal, type Report, reportOf } from "../arena/report";
import type { Settings } from "../arena/settings";
import { refuse } from "../usage-error";
import { BotClient } from "./bot-client";
import { BotFault } from "./bot-process";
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

/** Starts a bot once to ask its name, so that a broken one stops the run before any game is played. */
async function nameOf(entrant: Entrant, settings: Settings, signal: AbortSignal): Promise<string> {
  if (entrant.kind === "built-in" || signal.aborted) return entrant.text;
  const client = new BotClient(gameOf(settings), entrant, settings);
  const stop = (): Promise<void> => client.stop();
  signal.addEventListener("abort", stop);
  try {
    return await client.launch();
  } catch (fault) {
    if (!(fault instanceof BotFault)) throw fault;
    return signal.aborted ? entrant.text : refuse(`${entrant.text} ${fault.message}`);
  } finally {
    signal.removeEventListener("abort", stop);
    await stop();
  }
}

/** The moves are in the games file, and would fill the memory in a long run. */
function withoutMoves({ result, times }: PlayedDeal): PlayedDeal {
  return { result: { ...result, games: result.games.map(({ moves: _, ...game }) => game) }, times };
}

/** Whether `--sprt` can stop. The test reads every result, so a long run applies it only after each 1% of its deals. */
function hasVerdict({ sprt: leads }: Settings, played: readonly PlayedDeal[]): boolean {
  if (!leads || played.length % Math.ceil(played.length / 100) !== 0) return false;
  const results = played.map(({ result }) => result);
  return sprt(results, leads).verdict !== null;
}

function print(settings: Settings, reports: readonly Report[], pairings: number): void {
  const report = pairings === 1 ? reports[0]! : roundRobinReport(settings, reports, pairings);
  console.log(settings.json ? JSON.stringify(report) : formatReport(report));
}

/** Plays the deals and prints the report. `command` is how the user starts the arena. */
export async function run(settings: Settings, command: string): Promise<void> {
  const tables = tablesOf(settings);
  const record = settings.record === undefined ? undefined : recorder(settings.record);
  const signal = interruption();
  // Without a listener, this signal opens Node's debugger, through which any process could read the seed.
  process.on("SIGUSR1", () => {});

  const names: string[] = [];
  for (const entrant of settings.entrants) names.push(await nameOf(entrant, settings, signal));

  const total = settings.deals * tables.length;
  const progress = progressBar(process.stderr, total);
  const reports: Report[] = [];
  let done = 0;
  progress(0);
  try {
    for (const pairing of pairingsOf(settings, tables, names)) {
      if (signal.aborted) break;
      const played: PlayedDeal[] = [];
      const onDeal = (deal: PlayedDeal): boolean => {
        played.push(withoutMoves(deal));
        record?.(deal.result);
        progress(++done);
        return !hasVerdict(settings, played);
      };
      await playDeals(pairing, onDeal, signal).finally(() => {
        if (played.length > 0) reports.push(reportOf(pairing, played, command));
      });
    }
  } finally {
    // Also after an error, such as a full disk, so that the deals which were played are not lost.
    progress(total);
    if (signal.aborted) console.error(`Stopped after ${done} of ${total} deals.`);
    if (reports.length > 0) print(settings, reports, tables.length);
  }
}
