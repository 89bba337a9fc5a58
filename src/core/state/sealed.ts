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
 * private fields into properties, which freeze with the object, so these are set once, before it is frozen.
 */
class Seal extends ExistingObject {
  // Compiled to a property, the mark would also show through a proxy of the object.
  readonly #owner: object = this;
  readonly #source: object | undefined;

  constructor(made: object, source: object | undefined) {
    super(made);
    this.#source = source;
  }

  static has(value: object): value is Seal {
    return #owner in value && value.#owner === value;
  }

  static sourceOf(value: object): object | undefined {
    return Seal.has(value) ? value.#source : undefined;
  }
}

/** Marks and deeply freezes a new state or view. */
export function seal<T extends object>(made: T): T {
  new Seal(made, undefined);
  return freeze(made, true);
}

/** As {@link seal}, for a state whose parts are already frozen, made from the working copy `source`. */
export function sealCommitted<T extends object>(made: T, source: T): T {
  new Seal(made, source);
  return Object.freeze(made);
}

/** Whether a value went through {@link seal}. */
export function isSealed(value: object): boolean {
  return Seal.has(value);
}

/** The working copy that a sealed state was made from, if there was one. */
export function sourceOf<T extends object>(sealed: T): T | undefined {
  return Seal.sourceOf(sealed) as T | undefined;
}
