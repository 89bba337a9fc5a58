import { randomInt } from "node:crypto";
import { botsFor } from "cardshed/bots";
import { openTable, type SetupCheck } from "cardshed/table";
import { play } from "./play";
import { checkWithJokers, GAME_IDS, type Playable, playable, type Start, variantsOf } from "./setup";
import type { Print } from "./terminal";

async function watch(print: Print, { game, setup }: Playable, seed: string): Promise<void> {
  // The expert takes its time, and a demo should be there at once.
  const quick = Object.values(botsFor(game))
    .filter(({ name }) => name !== "expert")
    .slice(-setup.players);
  const bots = Array.from({ length: setup.players }, (_, seat) => quick[seat % quick.length]!);
  await play({ game, setup, bots, table: openTable(game, { ...setup, seed }) }, print);
}

/** Has bots play the given setup, or else a game of each kind, and prints what a spectator sees. */
export async function demo(
  print: Print,
  { seed = String(randomInt(1_000_000)), chosen, given }: Start,
): Promise<void> {
  print(`Bots play with the seed ${seed}.`);
  if (given) return watch(print, given, seed);
  for (const game of GAME_IDS) {
    const checkFor = (players: number): SetupCheck =>
      checkWithJokers({ game, players, variants: variantsOf(game, chosen) }, print);
    const three = checkFor(3);
    await watch(print, three.ok ? three : playable(checkFor(4)), seed);
  }
}
