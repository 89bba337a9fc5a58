import { describePresets, gameById } from "cardshed";
import { botsFor } from "cardshed/bots";
import { checkSetup, openTable, type SetupCheck } from "cardshed/table";
import { demo } from "./demo";
import { columns } from "./layout";
import { play } from "./play";
import {
  BadSetup,
  checkWithJokers,
  GAME_IDS,
  type GameId,
  type Playable,
  playable,
  type Start,
  TITLES,
  variantsOf,
} from "./setup";
import type { Terminal } from "./terminal";

interface Item {
  readonly name: string;
  readonly description?: string | undefined;
}

function list(items: readonly Item[]): string {
  return `\n${columns(items.map(({ name, description = "" }, i) => [`${i + 1}) ${name}`, description]))}`;
}

/** The item that an answer gives by its number or its name, if any. */
function find<T extends Item>(items: readonly T[], answer: string): T | undefined {
  return items.find(({ name }, i) => [String(i + 1), name.toLowerCase()].includes(answer.toLowerCase()));
}

async function pick<T extends Item>(terminal: Terminal, what: string, items: readonly T[]): Promise<T> {
  terminal.print(list(items));
  for (;;) {
    const item = find(items, (await terminal.ask(`${what} [1]>`)) || "1");
    if (item) return item;
    terminal.print(`Pick a number from 1 to ${items.length}, or type quit`);
  }
}

/** Asks for opponents until `setupFor` gives a setup for so many players, and then plays it. */
async function playAgainstBots(
  terminal: Terminal,
  id: GameId,
  usualCount: number,
  setupFor: (players: number) => SetupCheck,
  seed?: string,
): Promise<void> {
  const bots = Object.values(botsFor(gameById(id)));
  const usual = new Array<string>(usualCount).fill("greedy");
  terminal.print(list(bots));
  for (;;) {
    const answer = await terminal.ask(`Opponents, one or more, such as 1 3 [${usual.join(" ")}]>`);
    const words = answer.match(/[^\s,]+/g) ?? usual;
    const unknown = words.find((word) => !find(bots, word));
    if (unknown !== undefined) {
      terminal.print(`There is no opponent "${unknown}": use the numbers or names above`);
      continue;
    }
    const check = setupFor(words.length + 1);
    if (check.ok) {
      const table = openTable(check.game, { ...check.setup, seed });
      const seats = [null, ...words.map((word) => find(bots, word)!)];
      return play({ ...check, table, bots: seats }, terminal.print, terminal);
    }
    terminal.print(check.issues[0]!.message);
  }
}

async function playGame(terminal: Terminal, game: GameId, { seed, chosen }: Start): Promise<void> {
  const { rules } = await pick(terminal, "Rules", [
    { name: "standard", rules: {} },
    ...describePresets(gameById(game)),
  ]);
  const variants = variantsOf(game, chosen);
  const setupFor = (players: number): SetupCheck =>
    checkWithJokers({ game, players, rules, variants }, terminal.print);
  await playAgainstBots(terminal, game, 1, setupFor, seed);
}

async function playSetup(terminal: Terminal, { setup }: Playable, { seed }: Start): Promise<void> {
  await playAgainstBots(
    terminal,
    setup.game,
    setup.players - 1,
    (players) => checkSetup({ ...setup, players }),
    seed,
  );
}

/** Plays the given setup, if there is one. Then it offers the games again and again, until it rejects with `Quit`. */
export async function menu(terminal: Terminal, start: Start): Promise<never> {
  const items: (Item & { readonly run: () => Promise<void> })[] = [
    ...GAME_IDS.map((id) => ({ name: TITLES[id], run: () => playGame(terminal, id, start) })),
    { name: "Watch a demo", run: () => demo(terminal.print, start) },
    {
      name: "Play a setup",
      run: async () => playSetup(terminal, playable(checkSetup(await terminal.ask("Setup or link>"))), start),
    },
  ];
  terminal.print("cardshed: pick by number or by name. Type quit, Ctrl-C or Ctrl-D to leave at any time.");
  if (start.given) await playSetup(terminal, start.given, start);
  for (;;) {
    try {
      await (await pick(terminal, "Game", items)).run();
    } catch (error) {
      if (!(error instanceof BadSetup)) throw error;
      terminal.print(error.message);
    }
  }
}
