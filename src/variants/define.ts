import { ALL_RANKS } from "../cards/order";
import type { Group, Option, OptionWords } from "../core/validation/options";
import type { GameTypes, Json, Rank, Variant } from "../index";

/** One setting of a shipped variant: the values that it takes, and its English. */
export type Setting<T = unknown> = Option<T> & { readonly words: OptionWords };

/** The hooks and sentences of a variant whose data is `D`. */
export type HooksOf<G extends GameTypes, D = Json> = Omit<Variant<G, D>, "name" | "settings">;

/** A variant that ships with the library. `S` are its settings, and `D` is its data. */
export interface Shipped<G extends GameTypes, S = object, D = Json> {
  readonly label: string;
  /** One sentence, whatever the settings. */
  readonly description: string;
  readonly group: Group;
  readonly settings?: { readonly [Name in keyof S]: Setting<S[Name]> };
  create(settings: S): HooksOf<G, D>;
}

/** The setting of the rank that sets a variant off. */
export function rankSetting<R extends Rank>(
  usual: R,
  description: string,
  values: readonly R[] = ALL_RANKS as R[],
): Setting<R> {
  return { type: "choice", values, default: usual, words: { label: "Card", description } };
}

/** A setting that is a list of ranks. */
export function ranksSetting(
  usual: readonly Rank[],
  label: string,
  description: string,
): Setting<readonly Rank[]> {
  return { type: "ranks", values: ALL_RANKS, default: usual, words: { label, description } };
}

/** A setting that is a whole number. */
export function countSetting(
  usual: number,
  min: number,
  max: number,
  label: string,
  description: string,
): Setting<number> {
  return { type: "integer", min, max, default: usual, words: { label, description } };
}

/** A setting that is on or off. */
export function flagSetting(usual: boolean, label: string, description: string): Setting<boolean> {
  return { type: "boolean", default: usual, words: { label, description } };
}
