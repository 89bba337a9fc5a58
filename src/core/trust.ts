import { freeze } from "immer";

const sealed = /* @__PURE__ */ new WeakSet<object>();
const lent = /* @__PURE__ */ new WeakSet<object>();

/** Deeply freezes a state or view that the engine made, and marks it as needing no further checks. */
export function seal<T extends object>(made: T): T {
  sealed.add(freeze(made, true));
  return made;
}

/** Whether a value went through {@link seal}. */
export function isSealed(value: unknown): boolean {
  return sealed.has(value as object);
}

/**
 * Marks what a hook is given. It may be half way through a move, and the hook knows only the plain game,
 * so that game's reading functions take it as it is.
 */
export function lend<T extends object>(given: T): T {
  lent.add(given);
  return given;
}

/** Whether a value went through {@link lend}. */
export function isLent(value: unknown): boolean {
  return lent.has(value as object);
}
