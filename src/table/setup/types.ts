import type { GameTypes } from "../../core/api/types";
import type { KingsCorner } from "../../kings-corner/types";
import type { Palace } from "../../palace/types";
import type { ChosenVariants } from "../../variants/shipped";
import type { TableMatch } from "../types";

/**
 * One JSON value that says what a table plays, as {@link checkSetup} returns it. Its `rules`, `variants` and `match`
 * name only what differs from the defaults.
 */
export type Setup<G extends GameTypes = Palace | KingsCorner> = G extends GameTypes
  ? {
      /** The `id` of the game. */
      readonly game: G["state"]["game"];
      /** The number of seats. */
      readonly players: number;
      /** The options. */
      readonly rules: G["options"];
      /** The variants that are switched on, including any of your own. Each is `true`, or has its settings. */
      readonly variants: ChosenVariants<G> & { readonly [name: string]: unknown };
      /** How long a match is, and how it is counted. */
      readonly match: TableMatch;
    }
  : never;

/** A {@link Setup} as you may write it, before it has been checked. */
export interface SetupInput {
  /** `"palace"` or `"kings-corner"`. */
  readonly game: string;
  /** The number of seats. */
  readonly players: number;
  /** The options. */
  readonly rules?: object | undefined;
  /** The variants, as `gameWith` takes them. */
  readonly variants?: object | undefined;
  /** How long a match is, and how it is counted. */
  readonly match?: object | undefined;
}
