import { CardshedError, type Game, type GameTypes } from "../index";
import type { Bot } from "./bot";

/** Throws `invalid-options` unless something holds. */
export function demand(holds: boolean, message: string): asserts holds {
  if (!holds) throw new CardshedError("invalid-options", message);
}

/** Checks that options are an object with none but the known fields. */
export function checkFields(options: unknown, known: readonly string[]): void {
  demand(
    typeof options === "object" && options !== null && !Array.isArray(options),
    "options must be an object",
  );
  const unknown = Object.keys(options).find((field) => !known.includes(field));
  demand(unknown === undefined, `options.${unknown} is unknown: the fields are ${known.join(", ")}`);
}

/** Checks that an option is a whole number of at least `min`. */
export function checkWhole(value: unknown, field: string, min: number): void {
  const holds = Number.isSafeInteger(value) && (value as number) >= min;
  demand(holds, `options.${field} must be a whole number, ${min} or more`);
}

/** Checks that a seed was given. */
export function checkSeed(seed: unknown): void {
  demand(
    typeof seed === "string" || Number.isFinite(seed),
    "options.seed must be a string or a finite number",
  );
}

/** Checks that a value is a game. */
export function checkIsGame<G extends GameTypes>(game: Game<G>): void {
  demand(
    typeof game?.deal === "function",
    "game must be palace, kingsCorner or the result of their withVariants",
  );
}

/** Checks that a value is a list of bots. */
export function checkBots<G extends GameTypes>(bots: readonly Bot<G>[]): void {
  demand(Array.isArray(bots), "bots must be a list, with a bot for each seat");
  const bad = bots.findIndex((bot) => typeof bot?.name !== "string" || typeof bot.choose !== "function");
  demand(bad < 0, `bots.${bad} must be an object with a name and a choose function`);
}
