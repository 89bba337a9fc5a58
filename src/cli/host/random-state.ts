// `seededRandom` in two halves, so that a bot's process can get the generator of a tournament without its seed.
import type { Random } from "cardshed";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { hashSeed, wordsIn } from "../../cards/seed";

/** The first state of `seededRandom(seed)`. It is a hash, so the seed cannot be recovered from it. */
export function randomState(seed: string): number[] {
  return wordsIn(hashSeed("random", seed))
    .slice(0, 4)
    .map((word) => word | 0);
}

/** The generator that starts in this state. */
export function randomFromState(state: readonly number[]): Random {
  const generator = xoroshiro128plusFromState(state);
  return (): number => uniformFloat64(generator);
}
