// Checks of the arguments of `cardshed/bots` and `cardshed/testing`, which stand on the public API alone.
import { CardshedError, type Game, type GameTypes } from "./index";

/** Throws `invalid-options` unless something holds. */
export function checkThat(holds: boolean, message: string): asserts holds {
  if (!holds) throw new CardshedError("invalid-options", message);
}

/** Checks that options are an object with none but the known fields. */
export function checkFields(options: unknown, known: readonly string[]): void {
  checkThat(
    typeof options === "object" && options !== null && !Array.isArray(options),
    "options must be an object",
  );
  const unknown = Object.keys(options).find((field) => !known.includes(field));
  checkThat(unknown === undefined, `options.${unknown} is unknown: the fields are ${known.join(", ")}`);
}

/** Checks that an option is a whole number of at least `min`. */
export function checkWhole(value: unknown, field: string, min: number): void {
  const holds = Number.isSafeInteger(value) && (value as number) >= min;
  checkThat(holds, `options.${field} must be a whole number, ${min} or more`);
}

/** Checks that a seed was given. */
export function checkSeed(seed: unknown): void {
  checkThat(
    typeof seed === "string" || Number.isFinite(seed),
    "options.seed must be a string or a finite number",
  );
}

/** Checks that a value is a game. */
export function checkIsGame<G extends GameTypes>(game: Game<G>): void {
  checkThat(
    typeof game?.deal === "function",
    "game must be palace, kingsCorner or the result of their withVariants",
  );
}
