import type { Card } from "../cards/card";
import { NO_CARDS } from "../cards/lists";
import type { CommonEvent } from "../core/api/types";
import type { Outcome } from "../core/variants/run-hooks";
import type { PalaceActions } from "./types";

/** What a Palace move has done so far, and what the variants have asked of the rest of it. */
export interface PalaceOutcome extends Outcome, Pick<PalaceActions, "burned" | "pickedUp"> {
  /** How often variants have reversed the direction. */
  readonly reverses: number;
  /** How many seats variants have asked to skip, and the events to add if those seats are skipped. */
  readonly skips: number;
  readonly skipEvents: readonly CommonEvent[];
  /** It is present if a variant has asked for the turn to pass after a burn, and holds the events to add then. */
  readonly passEvents?: readonly CommonEvent[];
}

/** The outcome of a move whose cards have just landed. */
export function outcomeOf(played: readonly Card[], pickedUp: number | null): PalaceOutcome {
  return { played, drawn: NO_CARDS, burned: null, pickedUp, reverses: 0, skips: 0, skipEvents: NO_CARDS };
}
