// Frozen arrays are slow to read, and code that has met one stays slow on plain arrays too. So the rules
// only ever see unfrozen working copies of the states that callers hold.
import type { CommonState, GameTypes } from "../api/types";
import type { Engine } from "../engine";
import { isSealed, sourceOf } from "./sealed";

/** An object whose own fields can be assigned. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * A copy of a state for the rules to change. Its fields and its players' fields can be assigned, but a list
 * is only ever replaced, never changed: so copies can share lists, and a change shows by identity.
 */
export type WorkingCopy<S extends CommonState> = Writable<Omit<S, "players">> & {
  readonly players: readonly Writable<S["players"][number]>[];
};

const unfrozenCopies = /* @__PURE__ */ new WeakMap<object, object>();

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
export function shallowCopy<G extends GameTypes>(engine: Engine<G>, state: G["state"]): G["state"] {
  return engine.copy(state, same);
}

/** The cached working copy of a sealed state or view: only read it. Anything else is returned as it is. */
export function unfrozenCopyOf<G extends GameTypes>(engine: Engine<G>, given: G["state"]): G["state"] {
  const known = sourceOf(given) ?? unfrozenCopies.get(given);
  if (known !== undefined || !isSealed(given)) return (known ?? given) as G["state"];
  const copy = deepCopy(engine, given);
  unfrozenCopies.set(given, copy);
  return copy;
}
