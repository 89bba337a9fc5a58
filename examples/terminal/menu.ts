import { checkRules, describePresets, type GameTypes } from "cardshed";
import type { Bot } from "cardshed/bots";
import { demo } from "./demo";
import { mapOffers, type Offer } from "./games";
import { byNumber, columns, numbered } from "./layout";
import { play, type Table } from "./play";
import type { Terminal } from "./terminal";

interface Named {
  readonly name: string;
}

function find<T extends Named>(choices: readonly T[], answer: string): T | undefined {
  return byNumber(choices, answer) ?? choices.find(({ name }) => name.toLowerCase() === answer.toLowerCase());
}

async function pick<T extends Named>(terminal: Terminal, what: string, choices: readonly T[]): Promise<T> {
  terminal.print(`\n${numbered(choices.map(({ name }) => name))}`);
  for (;;) {
    const choice = find(choices, (await terminal.ask(`${what} [1]>`)) || "1");
    if (choice) return choice;
    terminal.print(`Pick a number from 1 to ${choices.length}, or type \`quit\``);
  }
}

async function pickOpponents<G extends GameTypes>(
  terminal: Terminal,
  bots: readonly Bot<G>[],
): Promise<Bot<G>[]> {
  for (;;) {
    const answer = await terminal.ask("Opponents, one or more, such as 1 3 [greedy]>");
    const words = answer.match(/[^\s,]+/g) ?? ["greedy"];
    const unknown = words.find((word) => !find(bots, word));
    if (unknown === undefined) return words.map((word) => find(bots, word)!);
    terminal.print(`There is no opponent "${unknown}": use the numbers or names above`);
  }
}

async function setUp<G extends GameTypes>(
  terminal: Terminal,
  { game, bots }: Offer<G>,
  seed?: string,
): Promise<Table<G>> {
  const ruleSets = [{ name: "standard", description: "", rules: {} }, ...describePresets(game)];
  for (const { name, description } of ruleSets.slice(1)) terminal.print(`${name}: ${description}`);
  const { rules } = await pick(terminal, "Rules", ruleSets);
  terminal.print(`\n${columns(bots.map((bot, i) => [` ${i + 1}) ${bot.name}`, bot.description ?? ""]))}`);
  for (;;) {
    const opponents = await pickOpponents(terminal, bots);
    const players = opponents.length + 1;
    const check = checkRules(game, { rules });
    if (check.ok && players <= check.maxPlayers)
      return { opponents, start: game.deal({ players, rules, seed }) };
    terminal.print(
      check.ok
        ? `The cards go round ${check.maxPlayers} players at most, you included`
        : check.issues[0]!.message,
    );
  }
}

/** Offers the games and the demo, again and again. It ends only by rejecting with `Quit`. */
export async function menu(terminal: Terminal, seed?: string): Promise<never> {
  const choices = [
    ...mapOffers((offer) => ({
      name: offer.title,
      run: async (): Promise<void> => play(terminal, offer, await setUp(terminal, offer, seed), seed),
    })),
    { name: "Watch a demo", run: (): Promise<void> => demo(terminal.print, seed) },
  ];
  terminal.print("cardshed: pick by number. `quit`, Ctrl-C or Ctrl-D leaves at any time.");
  for (;;) await (await pick(terminal, "Game", choices)).run();
}
