// Turns a changed working copy into the next frozen state. Throughout, `frozen` is a part of the last state,
// `before` is its equal in the working copy, and `after` is what the move made of that.
import { Immer } from "immer";

// An instance of our own, since the host app shares immer's global settings. It must not freeze, as the
// result has yet to be sealed.
const immer: Immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** Calls `write` with the frozen form of each field that changed, or `undefined` for one that has gone. */
function eachChange(
  frozen: Fields,
  before: Fields,
  after: Fields,
  write: (key: string, value: unknown) => void,
): void {
  let kept = 0;
  for (const key in after) {
    const value = after[key];
    const old = before[key];
    const existed = value === old || Object.hasOwn(before, key);
    if (existed) kept++;
    if (value === old) continue;
    const next = existed ? updated(frozen[key], old, value) : updated(null, null, value);
    if (next !== frozen[key]) write(key, next);
  }
  if (kept === Object.keys(before).length) return;
  for (const key in before) if (!Object.hasOwn(after, key)) write(key, undefined);
}

function setField(target: Fields, key: string, value: unknown): void {
  if (value === undefined) delete target[key];
  // Assigning to this name would change the prototype.
  else if (key === "__proto__") Object.defineProperty(target, key, { value, enumerable: true });
  else target[key] = value;
}

function updatedList(frozen: unknown[], before: unknown[], after: unknown[]): unknown {
  const items = after.slice();
  let changed = after.length !== before.length;
  for (let i = 0; i < items.length; i++) {
    if (isObject(items[i])) {
      items[i] = updated(frozen[i], before[i], items[i]);
      changed ||= items[i] !== frozen[i];
    } else {
      changed ||= items[i] !== before[i];
    }
  }
  return changed ? Object.freeze(items) : frozen;
}

function updatedRecord(frozen: Fields, before: Fields, after: Fields): unknown {
  let copy: Fields | undefined;
  eachChange(frozen, before, after, (key, value) => {
    copy ??= { ...frozen };
    setField(copy, key, value);
  });
  return copy === undefined ? frozen : Object.freeze(copy);
}

/** The frozen form of `after`, which is `frozen` itself if nothing in it has changed. */
function updated(frozen: unknown, before: unknown, after: unknown): unknown {
  if (!isObject(after)) return after;
  if (after === before) return frozen;
  if (Array.isArray(after)) {
    if (Array.isArray(before)) return updatedList(frozen as unknown[], before, after);
    return Object.freeze(updatedList([], [], after));
  }
  // Variants' data is frozen, deeply, when it is set.
  if (Object.isFrozen(after)) return after;
  if (isObject(before) && !Array.isArray(before))
    return updatedRecord(frozen as Fields, before as Fields, after as Fields);
  return Object.freeze(updatedRecord({}, {}, after as Fields));
}

/**
 * The value that follows `state` when its working copy `before` becomes `after`. It shares all that did not
 * change, and all of it but the top level is frozen.
 */
export function commit<S extends object>(state: S, before: S, after: S): S {
  return immer.produce(state, (draft) => {
    eachChange(state as Fields, before as Fields, after as Fields, (key, value) =>
      setField(draft as Fields, key, value),
    );
  });
}
