import { randomInt } from "node:crypto";
import type { GameTypes } from "cardshed";
import { playGame } from "cardshed/bots";
import { mapOffers, type Offer } from "./games";
import { logLine, namesOf, scoreSheet } from "./log";
import { fit, JOKERS_ADDED } from "./rules";
import type { Print } from "./terminal";
import { BadFlag, type Chosen } from "./variants";

async function watch<G extends GameTypes>(offer: Offer<G>, seed: string): Promise<string> {
  const { game, bots, variants } = offer;
  const count = [3, 4].find((size) => fit(game, {}, size).ok) ?? 3;
  const fitted = fit(game, {}, count);
  if (!fitted.ok) throw new BadFlag(fitted.message);
  // The expert takes its time, and a demo should be there at once.
  const quick = bots.filter(({ name }) => name !== "expert").slice(-count);
  const players = Array.from({ length: count }, (_, seat) => quick[seat % quick.length]!);
  const names = namesOf(players);
  const { start, moves, score } = await playGame(game, players, { seed, rules: fitted.rules });
  const states = game.replay(start, moves);
  const log = moves.map((move, i) => {
    const events = game.eventsFor(game.step(states[i]!, move).events, null);
    return `${String(i + 1).padStart(4)}  ${logLine(game, events, names)}`;
  });
  return [
    `== ${offer.title}: ${names.join(", ")} (seed ${seed}) ==`,
    ...(variants ? [variants] : []),
    ...(fitted.addsJokers ? [JOKERS_ADDED] : []),
    "",
    ...log,
    scoreSheet(score, names),
    "",
  ].join("\n");
}

/** Has bots play a whole game of each kind, and prints what a spectator sees. */
export async function demo(
  print: Print,
  seed: string = String(randomInt(1_000_000)),
  chosen: Chosen = {},
): Promise<void> {
  for (const log of await Promise.all(mapOffers((offer) => watch(offer, seed), chosen))) print(log);
}
