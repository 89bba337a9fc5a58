import type { Words } from "./messages";
import type { Json } from "./types";

/** A variant's settings, by name. */
export type Settings = { readonly [name: string]: Json };

/**
 * A sentence, or a function that writes one. It is declared as a method, so that the function may ask for the
 * exact details of its own variant.
 */
export type VariantMessage<Details> =
  | string
  | {
      /** Writes the sentence. */
      write(details: Details, words: Words): string;
    }["write"];

/** What a variant says to players. A catalogue translates it under `variants`, by the variant's name. */
export interface VariantText<S = Settings> {
  /** A few words that stand for the variant in refusals and log lines. */
  readonly label?: string;
  /** Its sentence for `describeRules`. */
  readonly rule?: VariantMessage<{ readonly settings: S }>;
  /** The log line for what it passed to `emit`. */
  readonly event?: VariantMessage<{ readonly settings: S; readonly detail: Json }>;
  /** What a player is asked when it offers choices. */
  readonly question?: VariantMessage<{ readonly settings: S }>;
  /** The label of one of its choices. */
  readonly choice?: VariantMessage<{ readonly settings: S; readonly choice: string }>;
  /** Replaces the `text` that its `allow` hook gave. */
  readonly veto?: VariantMessage<{ readonly settings: S; readonly text: string | null }>;
  /** Replaces the `text` that its `suits` hook gave. */
  readonly unsuited?: VariantMessage<{ readonly settings: S; readonly text: string }>;
}
