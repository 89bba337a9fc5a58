import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { CardshedError, mergeRules } from "cardshed";
import { type Goal, goalFor } from "cardshed/bots";
import { starter } from "../paths";
import { refuse } from "../usage-error";
import { type Entrant, readEntrant } from "./entrants";
import { DEFAULTS, FLAGS, GOALS } from "./flags";
import { builtInBots, type ChosenGame, GAME_IDS, gameOf } from "./games";

/** The run that the command line asks for, validated. */
export interface Settings extends ChosenGame {
  /** With more of them than `players`, the run is a round robin. */
  readonly entrants: readonly Entrant[];
  readonly players: number;
  /** The preset, with `--rules` merged into it. */
  readonly rules: object;
  /** The variants that are on, each with all its settings, or `true` if it has none. */
  readonly variants: object;
  readonly goal: Goal;
  /** It gives away every deal, so it must not leave this process until the bots have stopped. */
  readonly seed: string;
  readonly firstDeal: number;
  readonly deals: number;
  /** The two leads that `--sprt` decides between. */
  readonly sprt: { readonly elo0: number; readonly elo1: number } | undefined;
  readonly threads: number;
  /** Milliseconds for a reply. */
  readonly timeout: number;
  /** Milliseconds for a process's first reply. */
  readonly startup: number;
  /** Megabytes for a process. */
  readonly memory: number;
  readonly json: boolean;
  /** The absolute path of the file to write the games to. */
  readonly record: string | undefined;
}

/** A request to list the games in the file `show`, or to print the one with this `number`. */
export interface Showing {
  readonly show: string;
  readonly number: number | undefined;
  readonly review?: boolean;
  /** What the review judges by, if it is not the goal that the file records. */
  readonly goal?: Goal | undefined;
}

type Parsed = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>;

/** Node's timers go no higher. */
const MAX_WHOLE = 2 ** 31 - 1;

/** Higher than any game allows, so that the user gets the game's own error, which states its limit. */
const MAX_PLAYERS = 100;

function whole(flag: string, text: string, min: number, max: number = MAX_WHOLE): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  return refuse(`--${flag} must be a whole number from ${min} to ${max}, not "${text}"`);
}

function oneOf<T extends string>(flag: string, text: string, known: readonly T[]): T {
  return known.find((name) => name === text) ?? refuse(`--${flag} has no "${text}": use ${known.join(", ")}`);
}

function jsonObject(flag: string, text: string, example: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch {}
  return refuse(`--${flag} must be a JSON object, such as '${example}', not ${text}`);
}

/** Calls `read`, and turns an error from the library into a usage error. */
function checked<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof CardshedError) refuse(error.message);
    throw error;
  }
}

/** The bots that were named, with enough of the default opponent to fill the table. */
function botsOf({ values, positionals }: Parsed): { readonly bots: string[]; readonly players: number } {
  const opponents = (values.opponents ?? []).flatMap((list) => list.split(",")).map((text) => text.trim());
  const bots = [...(positionals.length > 0 ? positionals : [starter(".mjs")]), ...opponents];
  const players = whole("players", values.players ?? String(Math.max(2, bots.length)), 2, MAX_PLAYERS);
  while (bots.length < players) bots.push(DEFAULTS.opponents);
  if (values.sprt && bots.length > players)
    refuse(`--sprt needs all ${bots.length} bots at one table, but --players is ${players}`);
  return { bots, players };
}

function goalOf({ goal }: Parsed["values"]): Goal | undefined {
  return goal === undefined ? undefined : oneOf("goal", goal, GOALS);
}

function tableOf(
  parsed: Parsed,
  folder: string,
): Pick<Settings, "game" | "entrants" | "players" | "rules" | "variants" | "goal"> {
  const { values } = parsed;
  const variants = (values.variants ?? []).map((text) => jsonObject("variants", text, '{"runs":true}'));
  const game = gameOf({
    game: oneOf("game", values.game, GAME_IDS),
    variants: Object.assign({}, ...variants),
  });
  const { bots, players } = botsOf(parsed);
  const entrants = bots.map((text) => readEntrant(text, [...builtInBots(game).keys()], folder));
  const presets: Readonly<Record<string, object>> = game.presets;
  const preset =
    values.preset === undefined ? {} : presets[oneOf("preset", values.preset, Object.keys(presets))];
  const changes = (values.rules ?? []).map((text) => jsonObject("rules", text, '{"decks":2}'));
  const rules = mergeRules<object>(preset, ...changes);
  // A trial deal validates the rules. Its errors name an option as --rules does, where checkRules uses a form's labels.
  const { variantSettings = {} } = game.deal({ players, rules });
  const goal = goalOf(values) ?? goalFor(game, { rules });
  return { game: game.id, entrants, players, rules, variants: variantSettings, goal };
}

function sprtOf({ sprt, elo }: Parsed["values"]): Settings["sprt"] {
  if (!sprt) return elo === undefined ? undefined : refuse("--elo needs --sprt");
  const leads = (elo ?? DEFAULTS.elo).split(",").map((text) => (text.trim() ? Number(text) : Number.NaN));
  const [elo0 = Number.NaN, elo1 = Number.NaN] = leads;
  if (leads.length === 2 && elo0 >= -1000 && elo0 < elo1 && elo1 <= 1000) return { elo0, elo1 };
  return refuse(`--elo must be two rising numbers from -1000 to 1000, such as ${DEFAULTS.elo}, not "${elo}"`);
}

function parse(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

/** Reads the command line, with relative paths taken from `folder`. It throws a `UsageError`. */
export function readSettings(args: string[], folder: string): Settings | Showing | "help" {
  const parsed = parse(args);
  const { values } = parsed;
  if (values.help) return "help";
  if (values.review && values.number === undefined) refuse("--review needs --show FILE and --number N");
  if (values.show !== undefined) {
    if (parsed.positionals.length > 0 || values.record !== undefined)
      refuse("--show plays no games, so it takes no bots and no --record; choose a game with --number N");
    const number = values.number === undefined ? undefined : whole("number", values.number, 1);
    return { show: resolve(folder, values.show), number, review: values.review, goal: goalOf(values) };
  }
  if (values.number !== undefined) refuse("--number needs --show FILE");

  const timeout = whole("timeout", values.timeout, 1);
  return {
    ...checked(() => tableOf(parsed, folder)),
    // 128 bits, so that a bot cannot find the seed by trying each one against the cards that it sees.
    seed: values.seed ?? randomBytes(16).toString("hex"),
    firstDeal: whole("first-deal", values["first-deal"], 0),
    deals: whole("deals", values.deals ?? String(values.sprt ? DEFAULTS.sprtDeals : DEFAULTS.deals), 1),
    sprt: sprtOf(values),
    threads: whole("threads", values.threads, 1, 1024),
    timeout,
    startup: whole("startup", values.startup ?? String(Math.max(DEFAULTS.startup, timeout)), 1),
    memory: whole("memory", values.memory, 1),
    json: values.json,
    record: values.record === undefined ? undefined : resolve(folder, values.record),
  };
}
