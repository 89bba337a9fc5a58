import { describePresets, type Game, type GameTypes } from "cardshed";
import type { Bot } from "cardshed/bots";
import { openTable } from "cardshed/table";
import { demo } from "./demo";
import { mapOffers, type Offer } from "./games";
import { columns } from "./layout";
import { find, pick } from "./pick";
import { play, type Seating } from "./play";
import { type Fit, fit, JOKERS_ADDED } from "./rules";
import type { Terminal } from "./terminal";
import { BadFlag, type Chosen } from "./variants";

async function pickRules<G extends GameTypes>(terminal: Terminal, game: Game<G>): Promise<Fit<G>> {
  const presets = describePresets(game);
  for (const { name, description } of presets) terminal.print(`${name}: ${description}`);
  return fit(game, (await pick(terminal, "Rules", [{ name: "standard", rules: {} }, ...presets])).rules);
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
): Promise<Seating<G>> {
  const picked = await pickRules(terminal, game);
  if (!picked.ok) throw new BadFlag(picked.message);
  const { rules, addsJokers, maxPlayers } = picked;
  if (addsJokers) terminal.print(JOKERS_ADDED);
  terminal.print(`\n${columns(bots.map((bot, i) => [` ${i + 1}) ${bot.name}`, bot.description ?? ""]))}`);
  for (;;) {
    const opponents = await pickOpponents(terminal, bots);
    const players = opponents.length + 1;
    const seated = fit(game, rules, players);
    if (players > maxPlayers)
      terminal.print(`The cards go round ${maxPlayers} players at most, you included`);
    else if (!seated.ok) terminal.print(seated.message);
    else return { opponents, table: openTable(game, { players, rules: seated.rules, seed }) };
  }
}

/** Offers the games and the demo, again and again, until it rejects with `Quit`. A bad variant rejects at once. */
export async function menu(terminal: Terminal, seed?: string, chosen: Chosen = {}): Promise<never> {
  const games = mapOffers(
    (offer) => ({
      name: offer.title,
      variants: offer.variants,
      run: async (): Promise<void> => play(terminal, offer, await setUp(terminal, offer, seed), seed),
    }),
    chosen,
  );
  const choices = [
    ...games,
    { name: "Watch a demo", run: (): Promise<void> => demo(terminal.print, seed, chosen) },
  ];
  terminal.print("cardshed: pick by number. `quit`, Ctrl-C or Ctrl-D leaves at any time.");
  for (const { variants } of games) if (variants) terminal.print(variants);
  for (;;) {
    try {
      await (await pick(terminal, "Game", choices)).run();
    } catch (error) {
      if (!(error instanceof BadFlag)) throw error;
      terminal.print(error.message);
    }
  }
}
