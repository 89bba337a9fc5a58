// A worker thread. It plays one deal at a time, runs the built-in bots itself, and has its own processes for the others.
import { parentPort, workerData } from "node:worker_threads";
import { gameOf } from "../arena/games";
import type { Pairing } from "../arena/pairings";
import { BotClient } from "./bot-client";
import { BotFault } from "./bot-process";
import { playDeal } from "./play-deal";

/** A worker's first message. It has a `refusal` if one of the bots cannot play. */
export interface Ready {
  readonly refusal?: string;
}

/** A message to a worker: the number of a deal, which it answers with a `PlayedDeal`, or the order to stop. */
export type Task = number | "stop";

const pairing: Pairing = workerData;
const port = parentPort!;
const game = gameOf(pairing);
const stopping = new AbortController();

// A bot plays each deal once from every seat. With a process for each seat, none of them sees a deal twice,
// so none can remember the cards that its opponents now hold.
const clients = pairing.entrants.map((entrant) =>
  entrant.kind === "built-in"
    ? []
    : Array.from({ length: pairing.players }, () => new BotClient(game, entrant, pairing)),
);

async function launch(): Promise<Ready> {
  for (const [i, { text }] of pairing.entrants.entries()) {
    try {
      // One at a time, so that they do not slow each other past the limit for starting.
      for (const client of clients[i]!) await client.launch();
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      return { refusal: `${text} ${fault.message}` };
    }
  }
  return {};
}

port.on("message", async (task: Task) => {
  if (task === "stop") {
    stopping.abort();
    await Promise.all(clients.flat().map((client) => client.stop()));
    return port.close();
  }
  try {
    port.postMessage(await playDeal(game, pairing, clients, task, stopping.signal));
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  }
});

// Every bot's log is piped here.
process.stderr.setMaxListeners(0);
port.postMessage(await launch());
