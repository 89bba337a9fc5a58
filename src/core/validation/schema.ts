import * as v from "valibot";
import { type Card, isCard } from "../../cards/card";
import { type ErrorCode, failAt, show } from "../../errors";
import { MAX_PLAYERS, MIN_PLAYERS } from "../seats";
import { isMissing, isRecord, pathOf } from "./json";

/** A schema that gives a `T`. Its message completes the sentence "The field must be…". */
export type Schema<T> = v.GenericSchema<unknown, T>;

/** A schema for each field of `T`. */
export type Entries<T> = { readonly [Key in keyof T]-?: Schema<T[Key]> };

/** Any value that passes a test, for what valibot has no schema of its own. */
export function when<T>(test: (value: unknown) => boolean, wanted: string): Schema<T> {
  return v.custom<T>(test, wanted) as Schema<T>;
}

/** A whole number in a range. `orElse` ends the message, if the field takes another value too. */
export function whole(min: number, max?: number, orElse = ""): Schema<number> {
  const range = max === undefined ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`;
  const wanted = range + orElse;
  return v.pipe(
    v.number(wanted),
    v.safeInteger(wanted),
    v.minValue(min, wanted),
    v.maxValue(max ?? Infinity, wanted),
  );
}

/** A finite number. */
export function aNumber(): Schema<number> {
  return v.pipe(v.number("a number"), v.finite("a number"));
}

/** One of some fixed values. */
export function oneOf<const T extends string | number>(values: readonly T[]): Schema<T> {
  return v.picklist(values, values.map(show).join(" or "));
}

/** `true` or `false`. */
export function flag(): Schema<boolean> {
  return v.boolean("true or false");
}

/** Any text. */
export function text(): Schema<string> {
  return v.string("text");
}

/** A card. */
export function card(): Schema<Card> {
  return when(isCard, 'a card such as "7H" or "TS"');
}

/** A list. */
export function listOf<T>(item: Schema<T>): Schema<readonly T[]> {
  return v.array(item, "a list");
}

/** A list with an entry for each seat. */
export function seatsOf<T>(item: Schema<T>): Schema<readonly T[]> {
  const wanted = `a list of ${MIN_PLAYERS} to ${MAX_PLAYERS} players`;
  return v.pipe(v.array(item, wanted), v.minLength(MIN_PLAYERS, wanted), v.maxLength(MAX_PLAYERS, wanted));
}

/** An object with these fields and no others, which it gives in this order. */
export function fields<T>(entries: Entries<T>): Schema<T> {
  const known = Object.keys(entries).join(", ");
  return v.pipe(
    when(isRecord, "an object"),
    v.strictObject(entries as v.ObjectEntries, known),
  ) as unknown as Schema<T>;
}

/** The same fields, any of which may be left out. */
export function optional<T>(entries: Entries<T>): Entries<Partial<T>> {
  const list = Object.entries<Schema<unknown>>(entries);
  return Object.fromEntries(list.map(([key, entry]) => [key, v.optional(entry)])) as unknown as Entries<
    Partial<T>
  >;
}

/** As {@link fields}, but any of them may be left out. */
export function someFields<T>(entries: Entries<T>): Schema<Partial<T>> {
  return fields(optional(entries));
}

/** The same schema for each of some keys. */
export function eachOf<Key extends string, T>(
  keys: readonly Key[],
  schema: Schema<T>,
): Entries<Record<Key, T>> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Entries<Record<Key, T>>;
}

/** One problem in some data. `problem` finishes the sentence that starts with the path. */
export interface Issue {
  readonly path: string;
  readonly problem: string;
}

function explain(issue: v.BaseIssue<unknown>, field: string): Issue {
  const path = pathOf(field, issue.path?.map(({ key }) => key) ?? []);
  if (issue.type === "strict_object") {
    return {
      path,
      problem: issue.expected === "never" ? `is unknown: the fields are ${issue.message}` : isMissing(path),
    };
  }
  const found = Array.isArray(issue.input) ? `a list of ${issue.input.length}` : show(issue.input);
  return { path, problem: `must be ${issue.message}, not ${found}` };
}

/** Every problem that a schema finds in a value named `field`. */
export function issuesIn(schema: Schema<unknown>, value: unknown, field: string): Issue[] {
  return (
    v.safeParse(schema, value, { abortPipeEarly: true }).issues?.map((issue) => explain(issue, field)) ?? []
  );
}

/** Checks a value, or throws an error that names the field at fault and what would work. */
export type Reader<T> = (value: unknown, code: ErrorCode, field: string) => T;

/** A {@link Reader}. Its schema is built on first use, so that a bundler can drop it if it is never used. */
export function reader<T>(build: () => Schema<T>): Reader<T> {
  let schema: Schema<T> | undefined;
  return (value, code, field) => {
    schema ??= build();
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    const { path, problem } = explain(result.issues[0], field);
    return failAt(code, path, problem);
  };
}
