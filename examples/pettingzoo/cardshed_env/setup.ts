import { CardshedError, type Game, gameById, type KingsCorner, mergeRules, type Palace } from "cardshed";
import { type Bot, botsFor, randomBot } from "cardshed/bots";

const MAX_SIZE = 16_384;

/** The types of a game that is chosen at run time. */
export type EitherGame = Palace | KingsCorner;

/** What Python asks for. */
export interface Request {
  readonly game: string;
  readonly players: number;
  readonly preset: string | null;
  readonly rules: object;
  /** How many games are played side by side. */
  readonly size: number;
  /** For a single game, the built-in bots by the number of their seat. A batch has `null`. */
  readonly bots: Readonly<Record<string, string>> | null;
}

/** A request that has been validated. */
export interface Setup {
  readonly game: Game<EitherGame>;
  readonly options: { readonly players: number; readonly rules: object };
  readonly size: number;
  readonly bots: ReadonlyMap<number, Bot<EitherGame>> | null;
}

function lookUp<T>(what: string, name: string, known: Readonly<Record<string, T>>): T {
  if (Object.hasOwn(known, name)) return known[name]!;
  throw new CardshedError("invalid-options", `${what} must be one of: ${Object.keys(known).join(", ")}`);
}

/** Validates a request. It throws a `CardshedError`. */
export function setupOf({ game: id, players, preset, rules, size, bots }: Request): Setup {
  const game = gameById(id);
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE)
    throw new CardshedError("invalid-options", `size must be a whole number from 1 to ${MAX_SIZE}`);
  const presetRules = preset === null ? {} : lookUp<object>("preset", preset, game.presets);
  const builtIn: Record<string, Bot<EitherGame>> = { ...botsFor(game), random: randomBot };
  const seated = Object.entries(bots ?? {}).map(
    ([seat, name]) => [Number(seat), lookUp("An opponent", name, builtIn)] as const,
  );
  return {
    game,
    options: { players, rules: mergeRules(presetRules, rules) },
    size,
    bots: bots && new Map(seated),
  };
}
