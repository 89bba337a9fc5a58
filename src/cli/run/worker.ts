// A worker thread: it referees one deal at a time, runs the built-in bots, and has its own process for each other bot.
import { parentPort, workerData } from "node:worker_threads";
import type { GameTypes } from "cardshed";
import { type DealResult, type GameResult, tournament } from "cardshed/bots";
import { type Venue, withVenue } from "../arena/games";
import type { Settings } from "../arena/settings";
import { BotFault } from "./bot-process";
import { ProcessBot } from "./process-bot";

/** A worker's first message: the name of every bot, or why one of them cannot play. */
export type Ready = { readonly names: readonly string[] } | { readonly refusal: string };

/** A deal for a worker to play from every seat. It answers with the {@link DealResult}. */
export interface Task {
  readonly deal: number;
  /** Given, so that results join even if a bot's processes differ on its name. */
  readonly names: readonly string[];
}

const settings: Settings = workerData;
const port = parentPort!;

async function work<G extends GameTypes>({ game, bots }: Venue<G>): Promise<void> {
  const { seats, seed, rules, goal } = settings;
  const programs = seats.map((seat) =>
    seat.kind === "built-in" ? undefined : new ProcessBot(game, seat, settings),
  );
  const stopping = new AbortController();

  async function launch(): Promise<Ready> {
    const names: string[] = [];
    for (const [i, { text }] of seats.entries()) {
      try {
        names.push((await programs[i]?.launch()) ?? text);
      } catch (fault) {
        if (!(fault instanceof BotFault)) throw fault;
        return { refusal: `${text} ${fault.message}` };
      }
    }
    return { names };
  }

  async function play({ deal, names }: Task): Promise<DealResult> {
    const faults = new Map<string, string>();
    const entrants = seats.map(
      ({ text }, i) =>
        programs[i]?.forDeal(names[i]!, `${seed}/${deal}`, (seat, why) =>
          faults.set(`${i} ${seat}`, why),
        ) ?? { ...bots.get(text)!, name: text },
    );
    // To the tournament a hang is one more throw; the user should read what really happened.
    const reworded = (played: GameResult): GameResult => {
      const { fault } = played;
      const message = fault && faults.get(`${fault.bot} ${played.seats.indexOf(fault.bot)}`);
      return fault && message ? { ...played, fault: { ...fault, message } } : played;
    };
    const options = { seed, rules, goal, record: settings.record !== undefined, signal: stopping.signal };
    const { results } = await tournament(game, entrants, { ...options, firstDeal: deal, deals: 1 });
    return { ...results[0]!, games: results[0]!.games.map(reworded) };
  }

  port.on("message", async (task: Task | "stop") => {
    if (task === "stop") {
      stopping.abort();
      await Promise.all(programs.map((program) => program?.stop()));
      return port.close();
    }
    try {
      port.postMessage(await play(task));
    } catch (error) {
      if (!stopping.signal.aborted) throw error;
    }
  });
  port.postMessage(await launch());
}

// Every bot's standard error is piped here.
process.stderr.setMaxListeners(0);
await withVenue(settings, work);
