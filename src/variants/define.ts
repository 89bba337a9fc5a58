import type { Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import type { GameTypes, Json } from "../core/api/types";
import type { Variant } from "../core/api/variant";
import { isSameJson } from "../core/validation/json";
import type { Group, Option, OptionWords } from "../core/validation/options";

/** One setting of a shipped variant: the values that it takes, and its English. */
export type Setting<T = unknown, S = never> = Option<T> & {
  readonly words: OptionWords;
  /** Whether it has any effect with the variant's other settings. By default it has. */
  readonly applies?: (settings: S) => boolean;
};

/** The hooks and sentences of a variant whose data is `D`. */
export type HooksOf<G extends GameTypes, D = Json> = Omit<Variant<G, D>, "name" | "settings">;

/** A variant that ships with the library. `S` are its settings, and `D` is its data. */
export interface Shipped<G extends GameTypes, S = object, D = Json> {
  readonly label: string;
  /** One sentence, whatever the settings. */
  readonly description: string;
  readonly group: Group;
  readonly settings?: { readonly [Name in keyof S]: Setting<S[Name], S> };
  /** Set if it decides what a card of its `rank` does, so that no other such variant can use the same rank. */
  readonly ownsRank?: true;
  /** Names the questions that it settles. Two variants that settle the same question contradict each other. */
  settles?(settings: S): readonly string[];
  create(settings: S): HooksOf<G, D>;
}

/** The setting of the rank that triggers a variant. */
export function rankSetting<R extends Rank>(
  usual: R,
  description: string,
  values: readonly R[] = ALL_RANKS as R[],
): Setting<R, unknown> {
  return { type: "choice", values, default: usual, words: { label: "Card", description } };
}

/** A setting that is a list of ranks. */
export function ranksSetting(
  usual: readonly Rank[],
  label: string,
  description: string,
): Setting<readonly Rank[], unknown> {
  return { type: "ranks", values: ALL_RANKS, default: usual, words: { label, description } };
}

/** A setting that is a whole number. */
export function countSetting(
  usual: number,
  min: number,
  max: number,
  label: string,
  description: string,
): Setting<number, unknown> {
  return { type: "integer", min, max, default: usual, words: { label, description } };
}

/** A setting that is on or off. */
export function flagSetting(usual: boolean, label: string, description: string): Setting<boolean, unknown> {
  return { type: "boolean", default: usual, words: { label, description } };
}

/**
 * The data of a variant that 2.0.0 corrected, and that had no data before. A deal that was dealt by an earlier
 * release lacks it, and keeps the earlier rule, so that it replays as it was played.
 */
export type Corrected = { readonly version: 2 } | null;

/** The hooks that keep {@link Corrected} data. */
export function correctedData<G extends GameTypes>(): Pick<Variant<G, Corrected>, "data" | "isData"> {
  return {
    data: () => ({ version: 2 }),
    isData: (data) => data === undefined || isSameJson(data, { version: 2 }),
  };
}
