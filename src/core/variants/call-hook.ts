import { fail, shorten, show } from "../../errors";
import type { HookName } from "./read-variants";

type Named = { readonly name: string };

let lastThrown: readonly unknown[] = [];

/** Whether an error came from a hook. */
export function isFromHook(error: unknown): boolean {
  return lastThrown.includes(error);
}

/** Passes on an error that a hook threw. */
export function throwFromHook(error: unknown): never {
  lastThrown = [error];
  throw error;
}

/** A hook's answer, unless it is a promise. */
export function settledAnswer(variant: Named, hook: HookName, answer: unknown): unknown {
  if (typeof answer !== "object" || typeof (answer as Promise<unknown> | null)?.then !== "function")
    return answer;
  // Nobody awaits it, so its rejection would end the process.
  (answer as Promise<unknown>).then(undefined, () => {});
  return fail(
    "invalid-options",
    `${shorten(variant.name)}.${hook} must return at once, not a promise: it cannot be async`,
  );
}

/** Calls one hook of a variant, and gives its answer unchecked. */
export function callHook(variant: Named, hook: HookName, ...args: unknown[]): unknown {
  let answer: unknown;
  try {
    answer = (variant as Named & Record<HookName, (...args: unknown[]) => unknown>)[hook](...args);
  } catch (error) {
    throwFromHook(error);
  }
  return settledAnswer(variant, hook, answer);
}

/** Throws because a hook's answer is not what is `wanted`. */
export function badAnswer({ name }: Named, hook: HookName, wanted: string, answer: unknown): never {
  return fail("invalid-options", `${shorten(name)}.${hook} must return ${wanted}, not ${show(answer)}`);
}

/** Calls a hook that answers yes or no. */
export function askWhether(variant: Named, hook: HookName, ...args: unknown[]): boolean {
  const answer = callHook(variant, hook, ...args);
  return typeof answer === "boolean" ? answer : badAnswer(variant, hook, "true or false", answer);
}

/** Calls a hook that answers `true`, or gives a reason against. A bare `false` is an empty reason. */
export function askObjection(variant: Named, hook: HookName, ...args: unknown[]): string | undefined {
  const answer = callHook(variant, hook, ...args);
  if (answer === true) return undefined;
  if (answer === false) return "";
  return typeof answer === "string" ? answer : badAnswer(variant, hook, "true or a reason", answer);
}

/** A copy of an answer that is a list whose entries all pass a test. */
export function listIn<T>(answer: unknown, test: (entry: unknown) => boolean): T[] | undefined {
  const entries = Array.isArray(answer) ? [...answer] : undefined;
  return entries?.every(test) ? entries : undefined;
}
