// A trusted state or view is one that the library made and froze, so it needs no further checks.
import { freeze } from "immer";

const trusted = /* @__PURE__ */ new WeakSet<object>();

/** Freezes a new state or view whose parts are frozen already, and marks it as trusted. */
export function trust<T extends object>(made: T): T {
  trusted.add(made);
  return Object.freeze(made);
}

/** Freezes every part of a new state or view, and marks it as trusted. */
export function freezeAndTrust<T extends object>(made: T): T {
  return trust(freeze(made, true));
}

/** Whether the library made this value. */
export function isTrusted(value: unknown): boolean {
  return trusted.has(value as object);
}
