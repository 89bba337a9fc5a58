// Each game lists its options once. Its defaults, its checks and a settings screen's fields come from that list.
import * as v from "valibot";
import { type Entries, flag, listOf, oneOf, type Schema, whole } from "./schema";

/** The values that an option takes. An option that is not a plain value or list brings its own schemas. */
export type OptionRange =
  | { readonly type: "boolean" }
  | { readonly type: "integer"; readonly min: number; readonly max?: number; readonly nullable?: true }
  | { readonly type: "choice" | "ranks"; readonly values: readonly string[] }
  | { readonly type: "number"; readonly schema: () => Schema<number> }
  | {
      readonly type: "choice" | "effects";
      readonly values: readonly string[];
      /** `resolved` asks for the schema of the option as a state holds it, not as `deal` takes it. */
      readonly schema: (resolved: boolean) => Schema<unknown>;
    };

/** An option. It is marked `added` if an earlier release lacked it, because stored rules may then lack it too. */
export type Option<T = unknown> = OptionRange & { readonly default: T; readonly added?: true };

/** An {@link Option} for each field of some rules, in the order that states store them. */
export type OptionSpecs<Rules> = { readonly [Name in keyof Rules]-?: Option<Required<Rules>[Name]> };

/** The schema of one option's values. */
export function schemaOf(option: OptionRange, resolved = false): Schema<unknown> {
  if ("schema" in option) return option.schema(resolved);
  if (option.type === "boolean") return flag();
  if (option.type !== "integer")
    return option.type === "ranks" ? listOf(oneOf(option.values)) : oneOf(option.values);
  const { min, max, nullable } = option;
  return nullable ? v.nullable(whole(min, max, ", or null")) : whole(min, max);
}

/** The schemas of a game's options. One that may be left out gets its default. */
export function optionEntries<Rules>(specs: OptionSpecs<Rules>, resolved: boolean): Entries<Required<Rules>> {
  const entries = Object.entries<Option>(specs).map(([name, option]) => {
    const schema = schemaOf(option, resolved);
    return [name, resolved && !option.added ? schema : v.optional(schema, () => option.default)];
  });
  return Object.fromEntries(entries);
}

/** A part of a settings form. */
export type Group = "special" | "play" | "turns" | "deal" | "end" | "own";

/** An option in English. */
export interface OptionWords {
  readonly label: string;
  readonly description: string;
  /** A label for each value that is not a rank. */
  readonly values?: Readonly<Record<string, string>>;
}

/** How a form shows one of a game's options. */
export interface OptionForm<Rules> extends Omit<OptionWords, "label"> {
  readonly group: Group;
  /** Whether it has any effect under these rules, given what the variants have `replaced`. By default it has. */
  readonly applies?: (rules: Rules, replaced: readonly string[]) => boolean;
}
