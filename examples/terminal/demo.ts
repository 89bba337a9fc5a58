import { randomInt } from "node:crypto";
import type { GameTypes } from "cardshed";
import { playGame } from "cardshed/bots";
import { mapOffers, type Offer } from "./games";
import { logLine, scoreSheet } from "./log";
import type { Print } from "./terminal";

async function watch<G extends GameTypes>({ title, game, bots }: Offer<G>, seed: string): Promise<string> {
  // The expert takes its time, and a demo should be there at once.
  const players = bots.filter(({ name }) => name !== "expert").slice(-3);
  const names = players.map(({ name }) => name);
  const { start, moves, score } = await playGame(game, players, { seed });
  const states = game.replay(start, moves);
  const log = moves.map((move, i) => {
    const events = game.eventsFor(game.step(states[i]!, move).events, null);
    return `${String(i + 1).padStart(4)}  ${logLine(game, events, names)}`;
  });
  const heading = `== ${title}: ${names.join(", ")} (seed ${seed}) ==`;
  return [heading, "", ...log, scoreSheet(score, names), ""].join("\n");
}

/** Has bots play a whole game of each kind, and prints what a spectator sees. */
export async function demo(print: Print, seed: string = String(randomInt(1_000_000))): Promise<void> {
  for (const log of await Promise.all(mapOffers((offer) => watch(offer, seed)))) print(log);
}
