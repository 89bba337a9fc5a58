import { type Draft, Immer } from "immer";
import { sealTop } from "./trust";

// An instance of our own, since the host app shares immer's global settings. It must not freeze:
// `sealTop` has yet to mark the result.
const immer: Immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

type Fields = Record<string, unknown>;

function hasObjects(list: readonly unknown[]): boolean {
  return typeof list[0] === "object" && list[0] !== null;
}

/** Calls `write` with the frozen form of each field that differs between two working copies of `frozen`. */
function eachChange(
  frozen: Fields,
  before: Fields,
  after: Fields,
  write: (key: string, value: unknown) => void,
): void {
  // Copies have their fields in one order, and reading them by position is several times quicker than by name.
  const olds = Object.values(before);
  let i = 0;
  for (const key in after) {
    const old = olds[i++];
    const value = after[key];
    if (value === old) continue;
    const part = frozen[key];
    const next = updated(part, old, value);
    if (next !== part) write(key, next);
  }
}

/** The frozen form of `after`, which is `frozen` itself if nothing in it has changed. */
function updated(frozen: unknown, before: unknown, after: unknown): unknown {
  if (typeof after !== "object" || after === null) return after;
  let next: object | undefined;
  if (!Array.isArray(after)) {
    if (Object.isFrozen(after)) return after;
    eachChange(frozen as Fields, before as Fields, after as Fields, (key, value) => {
      next ??= { ...(frozen as Fields) };
      (next as Fields)[key] = value;
    });
  } else if (hasObjects(after)) {
    const parts = [...(frozen as unknown[])];
    for (let i = 0; i < parts.length; i++) {
      const part = updated(parts[i], (before as unknown[])[i], after[i]);
      if (part !== parts[i]) next = parts;
      parts[i] = part;
    }
  } else {
    next = [...after];
  }
  return next === undefined ? frozen : Object.freeze(next);
}

/** The state that follows `state` when its twin `before` becomes `after`, sharing all that did not change. */
export function publish<S extends object>(state: S, before: S, after: S): S {
  const next = immer.produce(state, (draft: Draft<S>) =>
    eachChange(state as Fields, before as Fields, after as Fields, (key, value) => {
      (draft as Fields)[key] = value;
    }),
  );
  return next === state ? state : sealTop(next, after);
}
