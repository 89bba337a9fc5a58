// A hook may pass the state or view that it was given to the plain game's reading functions. That state can
// be half way through a move and has variants that the plain game lacks, so it is let in unchecked.

/** Shared by all copies of the package: a hook may have loaded it as CommonJS, and its program as ESM. */
const hookArguments: WeakMap<object, object> = /* @__PURE__ */ sharedMap("cardshed.lent");

function sharedMap(name: string): WeakMap<object, object> {
  const map: WeakMap<object, object> = Reflect.get(globalThis, Symbol.for(name)) ?? new WeakMap();
  Reflect.set(globalThis, Symbol.for(name), map);
  return map;
}

/** Marks a state or view as given to a hook. If it is a proxy, `target` is the state that it wraps. */
export function markHookArgument<T extends object>(given: T, target: T = given): T {
  hookArguments.set(given, target);
  return given;
}

/** Whether a value went through {@link markHookArgument}. */
export function isHookArgument(value: unknown): boolean {
  return hookArguments.has(value as object);
}

/** Unwraps a hook's proxy. Reads are no longer tracked, so return only public information. */
export function unwrapHookArgument<T extends object>(given: T): T {
  return (hookArguments.get(given) ?? given) as T;
}
