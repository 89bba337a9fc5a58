// A hook may pass the state or view that it was given to functions such as `palace.situation`. That state can be
// halfway through a move, and has variants that the plain game lacks, so it is accepted without the usual checks.

/**
 * The key under which such an argument holds the state behind it. It is in the global registry because a hook may
 * have loaded the package as CommonJS, and its program as ESM.
 */
export const HOOK_ARGUMENT: symbol = /* @__PURE__ */ Symbol.for("cardshed.hookArgument");

/** Marks a view, not yet frozen, as made for a hook. */
export function markHookArgument<T extends object>(view: T): T {
  return Object.defineProperty(view, HOOK_ARGUMENT, { value: view });
}

/** Whether an object was made for a hook. */
export function isHookArgument(value: object): boolean {
  return HOOK_ARGUMENT in value;
}

/** Unwraps a hook's proxy. Reads are no longer tracked, so return only public information. */
export function unwrapHookArgument<T extends object>(given: T): T {
  return (Reflect.get(given, HOOK_ARGUMENT) ?? given) as T;
}
