// A sealed state or view is one that the library made and froze, so it needs no further checks.
import { freeze } from "immer";

/** A base class whose `this` is an existing object, so that a subclass can give it private fields. */
class ExistingObject {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is this class's purpose
    return target;
  }
}

/**
 * The mark on a sealed object. A `WeakMap` would do, but it costs a fifth of a move's time. Babel turns
 * private fields into properties, which freeze with the object, so it is set once, before it is frozen.
 */
class Seal extends ExistingObject {
  // Compiled to a property, the mark would also show through a proxy of the object.
  readonly #owner: object = this;

  static has(value: object): boolean {
    return #owner in value && value.#owner === value;
  }
}

/** Marks and freezes a new state or view whose parts are frozen already. */
export function seal<T extends object>(made: T): T {
  new Seal(made);
  return Object.freeze(made);
}

/** Marks a new state or view, and freezes all of it. */
export function sealDeeply<T extends object>(made: T): T {
  new Seal(made);
  return freeze(made, true);
}

/** Whether a value has been sealed. */
export function isSealed(value: unknown): boolean {
  return typeof value === "object" && value !== null && Seal.has(value);
}
