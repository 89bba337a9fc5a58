import { CardshedError, type ErrorCode, fail, show } from "../../errors";
import type { Json } from "../api/types";

/** The longest JSON text that is read, in bytes of UTF-8. */
const MAX_TEXT = 1_000_000;

/** The most values in one object that is read. Text within the limit holds fewer. */
const MAX_VALUES = 500_000;

/** How deep a variant's data may nest. */
export const MAX_DATA_DEPTH = 32;

/** Whether a value is an object other than a list. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * As `{ ...base, ...over }`. On Node 20 each frozen result of a spread gets a hidden class of its own, which
 * slows every function that reads a few of them.
 */
export function overlaid<Base extends object, Over extends object>(base: Base, over: Over): Base & Over {
  return Object.assign({}, base, over);
}

/** Runs `read` on a caller's data, whose getters or revoked proxies may throw anything. */
export function reading<T>(code: ErrorCode, field: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof CardshedError) throw cause;
    throw new CardshedError(code, `${field} could not be read`, { cause });
  }
}

/**
 * Copies a caller's data as plain JSON, dropping fields that are `undefined`. It uses only property reads,
 * so it works on Vue's proxies and on drafts of any version of immer, where `structuredClone` throws.
 */
export function copyJson(
  input: unknown,
  code: ErrorCode,
  field: string,
  maxDepth = MAX_DATA_DEPTH + 2,
): Json {
  const path: (string | number)[] = [field];
  let values = 0;
  const copyAt = (key: string | number, value: unknown): Json => {
    path.push(key);
    const copied = copy(value);
    path.pop();
    return copied;
  };
  const copy = (value: unknown): Json => {
    if (++values > MAX_VALUES) fail(code, `${field} is too large: it holds over ${MAX_VALUES} values`);
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (Number.isFinite(value)) return (value as number) + 0;
    if (typeof value !== "object") fail(code, `${path.join(".")} must be plain JSON, not ${show(value)}`);
    if (path.length > maxDepth) fail(code, `${path.slice(0, 3).join(".")} nests too deeply, or holds itself`);
    if (Array.isArray(value)) {
      const list: Json[] = [];
      for (let i = 0; i < value.length; i++) list.push(copyAt(i, value[i]));
      return list;
    }
    const tag = Object.prototype.toString.call(value).slice(8, -1);
    if (tag !== "Object") fail(code, `${path.join(".")} must be plain JSON, not a ${tag}`);
    const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
    return Object.fromEntries(entries.map(([key, entry]) => [key, copyAt(key, entry)]));
  };
  return reading(code, field, () => copy(input));
}

/** Parses the text of a saved game, with or without a byte-order mark. */
export function parseJson(text: string): unknown {
  if (text.length > MAX_TEXT || new TextEncoder().encode(text).length > MAX_TEXT) {
    fail("invalid-state", `The text is over the limit of 1 MB (${MAX_TEXT} bytes) for a saved game`);
  }
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (cause) {
    // The parser's own message quotes the text, which may hold hidden cards.
    const at = /position \d+/.exec(String(cause));
    throw new CardshedError("invalid-state", `The text is not JSON${at ? ` from ${at[0]} on` : ""}`, {
      cause,
    });
  }
}
