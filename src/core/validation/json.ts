import { CardshedError, type ErrorCode, fail, failAt, shorten, show } from "../../errors";
import type { Json } from "../api/types";

/** The most values in one object that is read. The text of a saved game holds fewer. */
const MAX_VALUES = 500_000;

/** How deep a variant's data may nest. */
export const MAX_DATA_DEPTH = 32;

/** Whether text takes more than so many bytes in UTF-8. `TextEncoder` is missing from jsdom and Hermes. */
export function isLongerThan(text: string, bytes: number): boolean {
  if (text.length > bytes || 3 * text.length <= bytes) return text.length > bytes;
  return (
    text.replace(/[\u0800-\ud7ff\ue000-\uffff]/g, "...").replace(/[\u0080-\uffff]/g, "..").length > bytes
  );
}

/** The path of a field, as messages give it. */
export function pathOf(field: string, keys: readonly unknown[]): string {
  return [field, ...keys.slice(0, 5).map((key) => shorten(String(key)))].join(".");
}

/** Finishes the sentence about a field that is not there. */
export function isMissing(path: string): string {
  return path.startsWith("state.")
    ? "is missing: if a database dropped it for being empty or null, store the JSON text instead"
    : "is missing";
}

/** Whether a value is an object other than a list. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Runs `read` on a caller's data, and turns whatever its getters or proxies throw into a `CardshedError`. */
export function readSafely<T>(code: ErrorCode, field: string, read: () => T): T {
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
 * A part that `earlier`, a checked and frozen value, has in the same place is kept and not copied.
 */
export function copyJson(
  input: unknown,
  code: ErrorCode,
  field: string,
  maxDepth = MAX_DATA_DEPTH + 2,
  earlier?: Json,
): Json {
  const keys: (string | number)[] = [];
  const refuse = (problem: string): never => failAt(code, pathOf(field, keys), problem);
  let values = 0;
  const copyAt = (key: string | number, value: unknown, old: unknown): Json => {
    keys.push(key);
    const copied = copy(
      value,
      old && Object.hasOwn(old, key) ? (old as Record<string, unknown>)[key] : undefined,
    );
    keys.pop();
    return copied;
  };
  const copy = (value: unknown, old: unknown): Json => {
    if (value === old && old !== undefined) return old as Json;
    if (++values > MAX_VALUES) failAt(code, field, `is too large: it holds over ${MAX_VALUES} values`);
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (Number.isFinite(value)) return (value as number) + 0;
    if (value === undefined && keys.length > 0) return refuse(isMissing(pathOf(field, keys)));
    if (typeof value !== "object") return refuse(`must be plain JSON, not ${show(value)}`);
    const tag = Object.prototype.toString.call(value).slice(8, -1);
    if (tag !== "Object" && !Array.isArray(value)) refuse(`must be plain JSON, not a ${shorten(tag)}`);
    if (keys.length >= maxDepth)
      failAt(code, pathOf(field, keys.slice(0, 2)), "nests too deeply, or holds itself");
    if (Array.isArray(value)) {
      const list: Json[] = [];
      for (let i = 0; i < value.length; i++) list.push(copyAt(i, value[i], old));
      return list;
    }
    const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
    return Object.fromEntries(entries.map(([key, entry]) => [key, copyAt(key, entry, old)]));
  };
  return readSafely(code, field, () => copy(input, earlier));
}

/** Refuses text of more than so many million bytes. */
export function checkSize(text: string, megabytes: number): void {
  if (isLongerThan(text, megabytes * 1e6)) {
    fail("invalid-state", `The text is over the limit of ${megabytes} MB (${megabytes * 1e6} bytes)`);
  }
}

/** Parses stored text, with or without a byte-order mark. What has been parsed already passes through. */
export function parseJson(text: unknown, megabytes: number): unknown {
  if (ArrayBuffer.isView(text)) fail("invalid-state", "Expected text, not bytes: read the file as UTF-8");
  if (typeof text !== "string") return text;
  checkSize(text, megabytes);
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

/** Refuses stored data, named `field`, that a later release wrote. */
export function checkFormat(stored: unknown, field: string, latest = 1): void {
  if (isRecord(stored) && typeof stored.format === "number" && stored.format > latest) {
    failAt(
      "invalid-state",
      `${field}.format`,
      `is ${stored.format}, but this cardshed reads only up to format ${latest}: upgrade it`,
    );
  }
}

/** Whether two JSON values are equal, in whatever order their objects have their keys. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const entries = Object.entries(one);
  return (
    Array.isArray(one) === Array.isArray(other) &&
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => Object.hasOwn(other, key) && isSameJson(value, Reflect.get(other, key)))
  );
}

/** JSON text that is the same in whatever order the objects have their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isRecord(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}
