import { availableParallelism } from "node:os";
import type { Goal } from "cardshed/bots";
import { describeVariants } from "cardshed/variants";
import { builtInBots, type ChosenGame, GAME_IDS, gameOf } from "./games";

/** The values of `--goal`. */
export const GOALS: readonly Goal[] = ["win", "points", "notLast"];

/** The defaults that depend on other flags. */
export const DEFAULTS = {
  opponents: "greedy",
  deals: 200,
  sprtDeals: 10_000,
  elo: "0,20",
  startup: 10_000,
} as const;

/** The flags, as `parseArgs` takes them. */
export const FLAGS = {
  game: { type: "string", default: "palace" },
  opponents: { type: "string", multiple: true },
  players: { type: "string" },
  deals: { type: "string" },
  seed: { type: "string" },
  "first-deal": { type: "string", default: "0" },
  preset: { type: "string" },
  rules: { type: "string", multiple: true },
  variants: { type: "string", multiple: true },
  goal: { type: "string" },
  sprt: { type: "boolean", default: false },
  elo: { type: "string" },
  threads: { type: "string", default: String(availableParallelism()) },
  timeout: { type: "string", default: "5000" },
  startup: { type: "string" },
  memory: { type: "string", default: "4096" },
  json: { type: "boolean", default: false },
  record: { type: "string" },
  show: { type: "string" },
  number: { type: "string" },
  review: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

/** The names that a game's flags take. */
function namesFor(id: ChosenGame["game"]): string {
  const game = gameOf({ game: id, variants: {} });
  const variants = describeVariants(game).map(({ name, settings }) => {
    const defaults = Object.fromEntries(settings.map((setting) => [setting.name, setting.default]));
    return `    ${name}${settings.length > 0 ? ` ${JSON.stringify(defaults)}` : ""}`;
  });
  return [
    game.id,
    `  bots: ${[...builtInBots(game).keys()].join(", ")}`,
    `  presets: ${Object.keys(game.presets).join(", ")}`,
    "  variants, with their default settings:",
    ...variants,
  ].join("\n");
}

/** The text of `--help`. */
export const usage = (command: string): string => `Usage: ${command} [BOT...] [flags]
       ${command} --show FILE [--number N [--review]]

A BOT is the name of a built-in bot, a file (.ts, .js, .mjs, .py or an executable), or a command in quotes,
such as "ruby bot.rb". Without one, the starter bot plays, which "npx cardshed new" copies.

  --game ID         ${GAME_IDS.join(" or ")} (${FLAGS.game.default})
  --opponents A,B   more bots (${DEFAULTS.opponents}, if there is only one)
  --players N       the size of the table: ${DEFAULTS.opponents} fills empty seats, and more bots play a round robin
  --deals N         each is played once from every seat (${DEFAULTS.deals}; with --sprt at most ${DEFAULTS.sprtDeals})
  --seed TEXT       repeats a run (a random seed, which is printed with the results)
  --first-deal N    the number of the first deal (${FLAGS["first-deal"].default})
  --preset NAME     a named set of rules
  --rules JSON      house rules to merge into the preset, such as '{"decks":2}'
  --variants JSON   variants by name, with true or their settings, such as '{"runs":true,"attack":{"rank":"A"}}'
  --goal NAME       what the bots are told to play for: ${GOALS.join(", ")} (the one that suits the game and its rules)
  --sprt            stop once it is clear whether the first bot is better than the second
  --elo LOW,HIGH    the two leads in Elo that --sprt decides between (${DEFAULTS.elo})
  --threads N       deals played at once (${FLAGS.threads.default})
  --timeout MS      the limit for each reply of your bots (${FLAGS.timeout.default})
  --startup MS      the limit for their first reply (${DEFAULTS.startup}, or --timeout if that is longer)
  --memory MB       the limit for the private memory of each of their processes (${FLAGS.memory.default})
  --json            print the results as JSON
  --record FILE     write every game to a new file
  --show FILE       list the games in such a file
  --number N        with --show: print that game, with the table before each move
  --review          with --number: add each player's costliest choices

${GAME_IDS.map(namesFor).join("\n")}`;
