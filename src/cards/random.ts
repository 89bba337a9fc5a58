import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { fail, show } from "../errors";
import { hashSeed, type Seed, wordsIn } from "./seed";

/** A source of numbers in [0, 1), like `Math.random`. */
export type Random = () => number;

/**
 * A repeatable {@link Random}, for bots and samples. It is fast, not cryptographic, and unrelated to the
 * shuffle of the same seed.
 *
 * @example
 * ```ts
 * import { seededRandom } from "cardshed";
 *
 * seededRandom("a")() === seededRandom("a")(); // true
 * ```
 */
export function seededRandom(seed: Seed): Random {
  return randomFromState(randomState(seed));
}

/** The state that {@link seededRandom} starts from. The seed cannot be worked out from it. */
export function randomState(seed: Seed): number[] {
  return wordsIn(hashSeed("random", seed))
    .slice(0, 4)
    .map((word) => word | 0);
}

/** The generator that starts from what {@link randomState} returned. */
export function randomFromState(state: readonly number[]): Random {
  const generator = xoroshiro128plusFromState(state);
  return (): number => uniformFloat64(generator);
}

/** A whole number from 0 to `limit - 1`, from a caller's generator. */
export function below(limit: number, random: Random): number {
  const value: unknown = random();
  if (typeof value === "number" && value >= 0 && value < 1) return Math.floor(value * limit);
  return fail("invalid-options", `random must give a number from 0 up to but not 1, not ${show(value)}`);
}
