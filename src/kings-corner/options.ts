import * as v from "valibot";
import { RANKS, type SuitedRank } from "../cards/card";
import { isRecord } from "../core/validation/json";
import { type OptionSpecs, optionEntries } from "../core/validation/options";
import { eachOf, fields, type Reader, reader, type Schema, whole } from "../core/validation/schema";

/** The points that a card of each rank costs when it is left in a hand: whole numbers, 0 or more. */
export type ScoringTable = { readonly [R in SuitedRank]: number };

/** Every Kings Corner option, with the defaults filled in. */
export interface KingsCornerRules {
  /** What cards left in a hand cost. Default `"kings"`: 10 for a king and 1 for any other card. */
  readonly scoring: "kings" | "faceValue" | "highAces" | ScoringTable;
  /** When in a turn the player draws. Default `"end"`. */
  readonly draw: "end" | "start";
  /** How many cards a player draws each turn, from 1 to 3. Default 1. */
  readonly drawCount: number;
  /** Whether keeping a king while a corner is empty is free (`"optional"`, the default), costs a `"penalty"`, or is forbidden (`"forced"`). */
  readonly kings: "optional" | "penalty" | "forced";
  /** The cost of each late king under `kings: "penalty"`. Default 3. */
  readonly kingPenalty: number;
  /** A turn cannot end while the player has another move. Default `false`. */
  readonly mustPlay: boolean;
  /** What follows a lap of idle turns. By default whoever can move must do so, and with `"ends"` the game ends. */
  readonly idleLap: "forcesPlay" | "ends";
  /** Whether a king that is dealt to a side stays there (the default), or goes to a corner. */
  readonly openingKings: "stay" | "corner";
  /** A corner pile that reaches its ace is discarded. Default `false`. */
  readonly clearFullCorners: boolean;
  /** The number of cards dealt to each player, from 1 to 13. Default 7. */
  readonly handSize: number;
  /** The number of decks, which is 1 or 2. Default 1. */
  readonly decks: number;
}

/** Kings Corner options as `deal` takes them. */
export interface KingsCornerOptions extends Partial<KingsCornerRules> {}

/** The most decks in a game. */
export const MAX_DECKS = 2;

const SCORINGS: readonly string[] = ["kings", "faceValue", "highAces"];

function scoringSchema(): Schema<unknown> {
  const byRank = fields(eachOf(RANKS, whole(0)));
  const named = v.picklist(
    SCORINGS,
    `"${SCORINGS.join('", "')}" or a table of points for all thirteen ranks`,
  );
  return v.lazy((input) => (isRecord(input) ? byRank : named));
}

/** Every option. */
export const OPTIONS: OptionSpecs<KingsCornerRules> = {
  scoring: { type: "choice", values: SCORINGS, schema: scoringSchema, default: "kings" },
  draw: { type: "choice", values: ["end", "start"], default: "end" },
  drawCount: { type: "integer", min: 1, max: 3, default: 1 },
  kings: { type: "choice", values: ["optional", "penalty", "forced"], default: "optional" },
  kingPenalty: { type: "integer", min: 0, default: 3 },
  mustPlay: { type: "boolean", default: false },
  idleLap: { type: "choice", values: ["forcesPlay", "ends"], default: "forcesPlay" },
  openingKings: { type: "choice", values: ["stay", "corner"], default: "stay" },
  clearFullCorners: { type: "boolean", default: false },
  handSize: { type: "integer", min: 1, max: 13, default: 7 },
  decks: { type: "integer", min: 1, max: MAX_DECKS, default: 1 },
};

/** The named rule sets. */
export const PRESETS: Readonly<Record<"pagat" | "bicycle" | "gatherTogether", KingsCornerOptions>> = {
  pagat: { idleLap: "ends" },
  bicycle: { draw: "start" },
  gatherTogether: { draw: "start", openingKings: "corner" },
};

/** The schema of resolved rules. */
export function rulesSchema(): Schema<KingsCornerRules> {
  return fields(optionEntries(OPTIONS, true));
}

const readOptions: Reader<KingsCornerRules> = /* @__PURE__ */ reader(() =>
  fields(optionEntries(OPTIONS, false)),
);

/** Checks options and fills in the defaults. */
export function resolveRules(json: unknown): KingsCornerRules {
  return readOptions(json, "invalid-options", "rules");
}

/** How many idle turns in a row block a game that so many players are still in. */
export function idleLimit(rules: KingsCornerRules, players: number): number {
  return rules.idleLap === "ends" ? players : 2 * players;
}
