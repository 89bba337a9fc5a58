// Variants' own data. It is checked as it is set, so that a state which holds it can always be loaded again.
import { freeze } from "immer";
import { fail, shorten } from "../../errors";
import type { CommonState, Json } from "../api/types";
import { byteLength, copyJson, isRecord, MAX_DATA_DEPTH, reading } from "../validation/json";

type VariantData = CommonState["variantData"];

/** The most that all variants' data may take as JSON, in bytes. It leaves a saved game room for its cards. */
const MAX_DATA_BYTES = 990_000;

/** A frozen value, with its length as JSON and how deeply it nests. */
type Measured = readonly [value: Json, bytes: number, depth: number];

/** The lists and objects that have been through {@link measure}. They are frozen, so they need no second copy. */
const measured = /* @__PURE__ */ new WeakMap<object, Measured>();

/** How many entries a list starts with that are the whole of an earlier list: all of that one's, or none. */
function keptEntries(list: readonly unknown[], earlier: unknown): number {
  if (!Array.isArray(earlier) || !measured.has(earlier)) return 0;
  for (let i = 0; i < earlier.length; i++) if (list[i] !== earlier[i]) return 0;
  return earlier.length;
}

/** Copies the parts of `value` that are new. `earlier` is what it replaces, which a growing list starts with. */
function measure(value: unknown, earlier: unknown, field: string, level: number): Measured {
  const known = measured.get(value as object);
  if (known && level + known[2] <= MAX_DATA_DEPTH) return known;
  const isList = Array.isArray(value);
  if (level >= MAX_DATA_DEPTH || !(isList || Object.prototype.toString.call(value) === "[object Object]")) {
    // This refuses all but a plain value, in the words that `parseState` would use.
    const plain = copyJson(value, "invalid-options", field, 0);
    return [plain, byteLength(JSON.stringify(plain)), 0];
  }
  const kept = isList ? keptEntries(value, earlier) : 0;
  let [, bytes, depth] = kept > 0 ? measured.get(earlier as object)! : [null, 1, 1];
  const part = (entry: unknown, old: unknown, keyBytes: number): Json => {
    const [copy, size, nesting] = measure(entry, old, field, level + 1);
    bytes += keyBytes + size + 1;
    depth = Math.max(depth, nesting + 1);
    if (bytes > MAX_DATA_BYTES)
      fail("invalid-options", `${field} is too large to save: the limit is ${MAX_DATA_BYTES} bytes`);
    return copy;
  };
  let copy: Json;
  if (isList) {
    const list: Json[] = kept > 0 ? [...(earlier as Json[])] : [];
    for (let i = kept; i < value.length; i++) list.push(part(value[i], undefined, 0));
    copy = list;
  } else {
    const entries = Object.entries(value as object).filter(([, entry]) => entry !== undefined);
    const old = isRecord(earlier) ? earlier : {};
    copy = Object.fromEntries(
      entries.map(([key, entry]) => [key, part(entry, old[key], byteLength(JSON.stringify(key)) + 1)]),
    );
  }
  // An empty list or object is two brackets; a full one has a bracket in place of its last comma.
  const result: Measured = [Object.freeze(copy), Math.max(bytes, 2), depth];
  measured.set(copy as object, result);
  return result;
}

/** One variant's data, or `null` if it has none. */
export function dataOf(all: VariantData, name: string): Json {
  return Object.hasOwn(all, name) ? all[name]! : null;
}

/** All variants' data, with a frozen copy of `value` as one variant's. */
export function withData(all: VariantData, name: string, value: unknown): VariantData {
  const field = `The data of ${shorten(name)}`;
  if (value === undefined) fail("invalid-options", `${field} must be plain JSON, not undefined`);
  return reading(
    "invalid-options",
    field,
    () => measure({ ...all, [name]: value }, all, field, -1)[0] as VariantData,
  );
}

/** A frozen copy of a move or an event's detail. */
export function frozenJson(value: unknown, field: string): Json {
  return freeze(copyJson(value, "invalid-options", field, MAX_DATA_DEPTH), true);
}
