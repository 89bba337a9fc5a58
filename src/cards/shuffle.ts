import { sha256 } from "@noble/hashes/sha2";
import { CardshedError } from "../errors";
import type { Card } from "./card";
import { hashSeed, type Seed, wordsIn } from "./seed";

/** Fisher–Yates, in place. `below(n)` gives a whole number from 0 to n - 1. */
export function shuffle<T>(list: T[], below: (limit: number) => number): T[] {
  for (let i = list.length - 1; i > 0; i--) {
    const j = below(i + 1);
    const swapped = list[i]!;
    list[i] = list[j]!;
    list[j] = swapped;
  }
  return list;
}

function secretKey(): Uint8Array {
  try {
    return crypto.getRandomValues(new Uint8Array(32));
  } catch (cause) {
    throw new CardshedError(
      "invalid-options",
      "A deal without a seed needs crypto.getRandomValues, which is missing or refused here: deal inside a request handler, add a polyfill such as react-native-get-random-values, or give a secret options.seed",
      { cause, path: "options.seed" },
    );
  }
}

/**
 * Shuffles a pack in place for a deal, with SHA-256 in counter mode, so that the cards seen do not give
 * away the rest. The result for a seed must never change.
 */
export function shufflePack(pack: Card[], seed: Seed | undefined): Card[] {
  const block = new Uint8Array(36);
  block.set(seed === undefined ? secretKey() : hashSeed("deal", seed));
  let counter = 0;
  let words: number[] = [];
  const nextWord = (): number => {
    if (words.length === 0) {
      new DataView(block.buffer).setUint32(32, counter++);
      words = wordsIn(sha256(block));
    }
    return words.shift()!;
  };
  return shuffle(pack, (limit) => {
    // Words above the last whole multiple of the limit would favour low results.
    const usable = 2 ** 32 - (2 ** 32 % limit);
    let word = nextWord();
    while (word >= usable) word = nextWord();
    return word % limit;
  });
}
