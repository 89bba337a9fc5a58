import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { CardshedError, type GameTypes } from "cardshed";
import { GAME_IDS, type GameId, type Venue, withVenue } from "./games";

/** What the command line asks for, checked. */
export interface Settings {
  /** The bot file, as an absolute path. */
  readonly file: string;
  readonly game: GameId;
  readonly opponents: readonly string[];
  /** The preset, with `--rules` on top. */
  readonly rules: object;
  readonly seed: string;
  readonly firstDeal: number;
  readonly deals: number;
  readonly threads: number;
  /** Milliseconds for one move. */
  readonly timeout: number;
  readonly json: boolean;
}

/** A mistake of the user's, to be shown without a stack trace. */
export class UsageError extends Error {}

const OPTIONS = {
  game: { type: "string", default: "palace" },
  opponents: { type: "string", default: "greedy" },
  deals: { type: "string", default: "200" },
  seed: { type: "string", default: "arena" },
  "first-deal": { type: "string", default: "0" },
  preset: { type: "string" },
  rules: { type: "string", default: "{}" },
  threads: { type: "string", default: String(availableParallelism()) },
  timeout: { type: "string", default: "5000" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

const STARTER = fileURLToPath(new URL("../bots/starter.ts", import.meta.url));

/** Node's timers go no higher. */
const MAX_WHOLE = 2 ** 31 - 1;

/** The text of `--help`. */
export const USAGE = `Usage: npm run arena -- [BOT_FILE] [flags]

BOT_FILE is a .ts, .js or .mjs file whose default export is a bot. Without one, this plays:
${STARTER}

  --game ID         ${GAME_IDS.join(" or ")} (${OPTIONS.game.default})
  --opponents A,B   who sits at the table with your bot (${OPTIONS.opponents.default})
  --deals N         each is played once from every seat (${OPTIONS.deals.default})
  --seed TEXT       fixes the deals (${OPTIONS.seed.default})
  --first-deal N    the number of the first deal (${OPTIONS["first-deal"].default})
  --preset NAME     a named set of rules
  --rules JSON      house rules on top of the preset, such as '{"decks":2}'
  --threads N       worker threads (${OPTIONS.threads.default})
  --timeout MS      the limit for one move of your bot (${OPTIONS.timeout.default})
  --json            print the results as JSON

${GAME_IDS.map((id) =>
  withVenue(id, ({ game, bots }) =>
    [
      id,
      `opponents: ${[...bots.keys()].join(", ")}`,
      `presets: ${Object.keys(game.presets).join(", ")}`,
    ].join("\n  "),
  ),
).join("\n")}`;

function refuse(message: string): never {
  throw new UsageError(message);
}

function whole(flag: string, text: string, min: number, max: number = MAX_WHOLE): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  return refuse(`--${flag} must be a whole number from ${min} to ${max}, not "${text}"`);
}

function oneOf<T extends string>(flag: string, text: string, known: readonly T[]): T {
  return known.find((name) => name === text) ?? refuse(`--${flag} has no "${text}": use ${known.join(", ")}`);
}

function jsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch {}
  return refuse(`--rules must be a JSON object, such as '{"decks":2}', not ${text}`);
}

function botFile(paths: readonly string[], folder: string): string {
  if (paths.length > 1) refuse(`Give one bot file, not ${paths.length}: ${paths.join(", ")}`);
  const file = resolve(folder, paths[0] ?? STARTER);
  return statSync(file, { throwIfNoEntry: false })?.isFile()
    ? file
    : refuse(`There is no bot file at ${file}`);
}

function tableOf<G extends GameTypes>(
  { game, bots }: Venue<G>,
  flags: { readonly opponents: string; readonly preset?: string; readonly rules: string },
): Pick<Settings, "opponents" | "rules"> {
  const opponents = flags.opponents
    .split(",")
    .map((name) => oneOf("opponents", name.trim(), [...bots.keys()]));
  const presets: Readonly<Record<string, object>> = game.presets;
  const preset =
    flags.preset === undefined ? {} : presets[oneOf("preset", flags.preset, Object.keys(presets))];
  const rules = { ...preset, ...jsonObject(flags.rules) };
  // A trial deal lets the library judge the rules and the size of the table.
  game.deal({ players: opponents.length + 1, rules });
  return { opponents, rules };
}

function parse(args: string[], folder: string): Settings | "help" {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return "help";
  const game = oneOf("game", values.game, GAME_IDS);
  return {
    file: botFile(positionals, folder),
    game,
    ...withVenue(game, (venue) => tableOf(venue, values)),
    seed: values.seed,
    firstDeal: whole("first-deal", values["first-deal"], 0),
    deals: whole("deals", values.deals, 1),
    threads: whole("threads", values.threads, 1, 1024),
    timeout: whole("timeout", values.timeout, 1),
    json: values.json,
  };
}

/** Reads the command line, with a relative path taken from `folder`. It throws {@link UsageError}. */
export function readSettings(args: string[], folder: string): Settings | "help" {
  try {
    return parse(args, folder);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof CardshedError || code?.startsWith("ERR_PARSE_ARGS")) refuse(message);
    throw error;
  }
}
