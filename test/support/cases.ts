// How many cases the property tests run, and from which seed.
import fc from "fast-check";

/** `npm run soak` sets this to how many times more cases than CI it runs. */
const soak = Number(process.env.SOAK ?? 0);

/** The seed of every property. It is fixed, except in a soak. */
export const SEED = soak > 0 ? Math.floor(Math.random() * 2 ** 31) : 1;

/** Gives `few` in `npm test`, and `many` in CI (which sets `CASES=many`) and in a soak. */
export const cases = (few, many) => (soak > 0 || process.env.CASES === "many" ? many : few);

/** Checks a property on `count` generated cases, and shrinks one that fails. */
export function forAll(arbitrary, count, check) {
  fc.assert(fc.property(arbitrary, check), { numRuns: count * (soak || 1), seed: SEED, unbiased: true });
}

/** The same `count` generated values every time, unless another seed is given. */
export const sample = (arbitrary, count, seed = 1) =>
  fc.sample(arbitrary, { numRuns: count, seed, unbiased: true });
