import type { Words } from "./messages";
import type { Json } from "./types";

/** A variant's settings, by name. */
export type Settings = { readonly [name: string]: Json };

/** A sentence, or a function that writes one from some details. */
export type VariantMessage<Details> =
  | string
  | {
      /** Writes the sentence. As a method, it may declare the exact settings and details of its own variant. */
      write(details: Details, words: Words): string;
    }["write"];

/** One entry of a variant's status: a `kind`, and any other details as plain JSON. */
export type StatusEntry = { readonly kind: string; readonly [detail: string]: Json };

/** What a variant says to players. A catalogue translates it under `variants`, by the variant's name. */
export interface VariantText<S = Settings, Rules = object> {
  /** A few words that name the variant in menus, refusals and log lines. */
  readonly label?: string;
  /** One sentence about it for a menu, whatever its settings are. */
  readonly description?: string;
  /** Its sentence in `describeRules`. */
  readonly rule?: VariantMessage<{ readonly settings: S; readonly rules: Rules }>;
  /** The log line for a `detail` that it passed to an action such as `emit`. */
  readonly event?: VariantMessage<{ readonly settings: S; readonly detail: Json }>;
  /** The `text` of an `entry` that its `status` hook returned. */
  readonly status?: VariantMessage<{ readonly settings: S; readonly entry: StatusEntry }>;
  /** The question that a player is asked when it offers choices. */
  readonly question?: VariantMessage<{ readonly settings: S }>;
  /** The label of one of its choices. */
  readonly choice?: VariantMessage<{ readonly settings: S; readonly choice: string }>;
  /** The refusal for a `detail` that its `explain` hook returned. */
  readonly explanation?: VariantMessage<{ readonly settings: S; readonly detail: Json }>;
  /** Replaces the `text` that its `allow` hook returned. */
  readonly veto?: VariantMessage<{ readonly settings: S; readonly text: string | null }>;
  /** Replaces the `text` that its `suits` hook returned. */
  readonly unsuited?: VariantMessage<{ readonly settings: S; readonly text: string }>;
}
