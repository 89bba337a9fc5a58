// Writing into a caller's array, which may be of any kind.
import { CardshedError, failAt } from "../errors";
import type { ActionList as Numbers } from "./compact";

/** Throws `invalid-options` unless `out` is an array of at least `length`, which the message calls `name`. */
export function checkLength(out: Numbers, name: string, length: number): void {
  if (typeof out !== "object" || !(out?.length >= length))
    failAt("invalid-options", "out", `must be an array of at least ${name} (${length}) numbers`);
}

/** The first of some numbers that a typed array would turn into another. It leaves the array as it was. */
function firstMisfit(numbers: Float64Array, count: number, out: Numbers): number | undefined {
  const kept = out[0]!;
  let at = 0;
  for (; at < count; at++) {
    out[0] = numbers[at]!;
    if (out[0] !== numbers[at]) break;
  }
  out[0] = kept;
  return at < count ? numbers[at] : undefined;
}

/**
 * Copies `count` numbers, or throws `invalid-options` and changes nothing. It goes by the numbers and not by the kind
 * of array, since bytes are enough for many games.
 */
export function copyExactly(numbers: Float64Array, count: number, out: Numbers): void {
  let misfit: number | undefined;
  try {
    if (ArrayBuffer.isView(out)) misfit = firstMisfit(numbers, count, out);
    if (misfit === undefined) for (let at = 0; at < count; at++) out[at] = numbers[at]!;
  } catch (cause) {
    const message = "out must be an array that numbers can be written to: not frozen, and not of bigints";
    throw new CardshedError("invalid-options", message, { cause, path: "out" });
  }
  if (misfit !== undefined)
    failAt("invalid-options", "out", `cannot hold the number ${misfit}: use an array of a wider kind`);
}
