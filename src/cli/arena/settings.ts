import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { CardshedError, type GameTypes } from "cardshed";
import type { Goal } from "cardshed/bots";
import { refuse } from "../usage-error";
import { FLAGS, GOALS, USUAL } from "./flags";
import { type ChosenGame, GAME_IDS, type Venue, withVenue } from "./games";
import { readSeat, type Seat, STARTER } from "./seats";

/** The run that the command line asks for, checked. */
export interface Settings extends ChosenGame {
  readonly seats: readonly Seat[];
  /** The preset, with `--rules` on top. */
  readonly rules: object;
  /** Those that are on, each with all its settings, or `true` if it has none. */
  readonly variants: object;
  readonly goal: Goal;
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
}

type Parsed = ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>>;

/** Node's timers go no higher. */
const MAX_WHOLE = 2 ** 31 - 1;

/** More than any game seats, so that the game's own refusal gives its limit. */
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

/** The result of `read`. What the library refuses there is the user's mistake. */
function checked<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof CardshedError) refuse(error.message);
    throw error;
  }
}

/** The bots that were named, and enough of the usual opponent to fill the table. */
function botsAt({ values, positionals }: Parsed): string[] {
  const opponents = values.opponents?.split(",").map((text) => text.trim()) ?? [];
  const named = [...(positionals.length > 0 ? positionals : [STARTER]), ...opponents];
  const players =
    values.players === undefined
      ? Math.max(2, named.length)
      : whole("players", values.players, 2, MAX_PLAYERS);
  if (players < named.length) refuse(`--players is ${players}, but ${named.length} bots are to play`);
  return Array.from({ length: players }, (_, seat) => named[seat] ?? USUAL.opponents);
}

function tableOf<G extends GameTypes>(
  { game, bots }: Venue<G>,
  parsed: Parsed,
  folder: string,
): Pick<Settings, "seats" | "rules" | "variants"> {
  const { values } = parsed;
  const seats = botsAt(parsed).map((text) => readSeat(text, [...bots.keys()], folder));
  const presets: Readonly<Record<string, object>> = game.presets;
  const preset =
    values.preset === undefined ? {} : presets[oneOf("preset", values.preset, Object.keys(presets))];
  const rules = { ...preset, ...jsonObject("rules", values.rules, '{"decks":2}') };
  // A trial deal, since its errors name an option as --rules does. Those of checkRules use a form's labels.
  const { variantSettings = {} } = game.deal({ players: seats.length, rules });
  return { seats, rules, variants: variantSettings };
}

function sprtOf({ sprt, elo }: Parsed["values"]): Settings["sprt"] {
  if (!sprt) return elo === undefined ? undefined : refuse("--elo needs --sprt");
  const leads = (elo ?? USUAL.elo).split(",").map((text) => (text.trim() ? Number(text) : Number.NaN));
  const [elo0 = Number.NaN, elo1 = Number.NaN] = leads;
  if (leads.length === 2 && elo0 >= -1000 && elo0 < elo1 && elo1 <= 1000) return { elo0, elo1 };
  return refuse(`--elo must be two rising numbers from -1000 to 1000, such as ${USUAL.elo}, not "${elo}"`);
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
  if (values.show !== undefined) {
    if (parsed.positionals.length > 0 || values.record !== undefined)
      refuse("--show plays no games, so it takes no bots and no --record; choose a game with --number N");
    const number = values.number === undefined ? undefined : whole("number", values.number, 1);
    return { show: resolve(folder, values.show), number };
  }
  if (values.number !== undefined) refuse("--number needs --show FILE");

  const chosen = {
    game: oneOf("game", values.game, GAME_IDS),
    variants: jsonObject("variants", values.variants, '{"runs":true}'),
  };
  const table = checked(() => withVenue(chosen, (venue) => tableOf(venue, parsed, folder)));
  const timeout = whole("timeout", values.timeout, 1);
  return {
    game: chosen.game,
    ...table,
    goal: oneOf("goal", values.goal, GOALS),
    seed: values.seed,
    firstDeal: whole("first-deal", values["first-deal"], 0),
    deals: whole("deals", values.deals ?? String(values.sprt ? USUAL.sprtDeals : USUAL.deals), 1),
    sprt: sprtOf(values),
    threads: whole("threads", values.threads, 1, 1024),
    timeout,
    startup: whole("startup", values.startup ?? String(Math.max(USUAL.startup, timeout)), 1),
    memory: whole("memory", values.memory, 1),
    json: values.json,
    record: values.record === undefined ? undefined : resolve(folder, values.record),
  };
}
