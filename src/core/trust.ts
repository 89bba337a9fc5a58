// Frozen arrays are slow to read, and code that has met one stays slow on plain arrays too. So each state or
// view that the engine hands out has a private, unfrozen twin, and the rules only ever see such copies.
import { freeze } from "immer";
import type { Engine } from "./engine";
import type { GameTypes } from "./types";

/** A base class whose `this` is an existing object, so that a subclass can give it private fields. */
class Adopter {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is this class's purpose
    return target;
  }
}

/** The mark on a sealed state or view. A `WeakMap` would do, but it costs a fifth of a move's time. */
class Sealed extends Adopter {
  // Some compilers turn private fields into hidden properties, which a proxy would pass on as its own.
  readonly #owner: object = this;
  #twin: object | undefined;

  constructor(made: object, twin?: object) {
    super(made);
    this.#twin = twin;
  }

  static has(value: object): value is Sealed {
    return #owner in value && value.#owner === value;
  }

  static twinOf<G extends GameTypes>(engine: Engine<G>, given: G["state"]): G["state"] {
    if (!Sealed.has(given)) return given;
    given.#twin ??= deepCopy(engine, given);
    return given.#twin as G["state"];
  }
}

/** One for all copies of the package: a hook may have loaded it as CommonJS, and its program as ESM. */
const lent: WeakMap<object, object> = /* @__PURE__ */ sharedMap("cardshed.lent");

function sharedMap(name: string): WeakMap<object, object> {
  const map: WeakMap<object, object> = Reflect.get(globalThis, Symbol.for(name)) ?? new WeakMap();
  Reflect.set(globalThis, Symbol.for(name), map);
  return map;
}

/** Deeply freezes a new state or view that the engine made, and marks it as needing no further checks. */
export function seal<T extends object>(made: T): T {
  new Sealed(made);
  return freeze(made, true);
}

/** As {@link seal}, for a new state whose parts are frozen and whose twin is at hand. */
export function sealTop<T extends object>(made: T, twin: T): T {
  new Sealed(made, twin);
  return Object.freeze(made);
}

/** Whether a value went through {@link seal}. */
export function isSealed(value: object): boolean {
  return Sealed.has(value);
}

function same<T>(list: readonly T[]): readonly T[] {
  return list;
}

function fresh<T>(list: readonly T[]): readonly T[] {
  return [...list];
}

/** A working copy that shares no list with `state`. */
export function deepCopy<G extends GameTypes>(engine: Engine<G>, state: G["state"]): G["state"] {
  return engine.copy(state, fresh);
}

/** A working copy of a working copy. They share their lists, which the rules never change. */
export function shallowCopy<G extends GameTypes>(engine: Engine<G>, table: G["state"]): G["state"] {
  return engine.copy(table, same);
}

/** The twin of a sealed state or view, to read and never to change. Anything else stands for itself. */
export function twinOf<G extends GameTypes>(engine: Engine<G>, given: G["state"]): G["state"] {
  return Sealed.twinOf(engine, given);
}

/**
 * Marks what a hook is given. It may be half way through a move, and the hook knows only the plain game,
 * so that game's reading functions take it as it is.
 */
export function lend<T extends object>(given: T, behind: T = given): T {
  lent.set(given, behind);
  return given;
}

/** Whether a value went through {@link lend}. */
export function isLent(value: unknown): boolean {
  return lent.has(value as object);
}

/** What lies behind a hook's window on a table, for a function whose answer tells nothing hidden. */
export function unwatched<T extends object>(given: T): T {
  return (lent.get(given) ?? given) as T;
}
