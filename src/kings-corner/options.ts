import * as v from "valibot";
import { RANKS, type SuitedRank } from "../cards/card";
import { isRecord, overlaid } from "../core/validation/json";
import {
  type Entries,
  eachOf,
  fields,
  flag,
  oneOf,
  type Reader,
  reader,
  type Schema,
  someFields,
  whole,
} from "../core/validation/schema";

/** The points that a card of each rank costs when it is left in a hand: whole numbers, 0 or more. */
export type ScoringTable = { readonly [R in SuitedRank]: number };

/** Every Kings Corner option, resolved. */
export interface KingsCornerRules {
  /** What cards left in a hand cost. Default `"kings"`: 10 for a king and 1 for any other card. */
  readonly scoring: "kings" | "faceValue" | "highAces" | ScoringTable;
  /** When in a turn the player draws. Default `"end"`. */
  readonly draw: "end" | "start";
  /** 1 to 3. Default 1. */
  readonly drawCount: number;
  /** What it means to end a turn with a king in hand while a corner is empty. Default `"optional"`. */
  readonly kings: "optional" | "penalty" | "forced";
  /** The cost of each late king under `kings: "penalty"`. Default 3. */
  readonly kingPenalty: number;
  /** A turn cannot end while the player has another move. Default `false`. */
  readonly mustPlay: boolean;
  /** After a lap of idle turns, whoever can move must (the default), or the game `"ends"`. */
  readonly idleLap: "forcesPlay" | "ends";
  /** A king dealt to a side stays (the default), or goes to a corner. */
  readonly openingKings: "stay" | "corner";
  /** A corner pile that reaches its ace is discarded. Default `false`. */
  readonly clearFullCorners: boolean;
  /** 1 to 13. Default 7. */
  readonly handSize: number;
  /** 1 or 2. Default 1. */
  readonly decks: number;
}

/** Kings Corner options as `deal` takes them. */
export interface KingsCornerOptions extends Partial<KingsCornerRules> {}

/** The most decks in a game. */
export const MAX_DECKS = 2;

const DEFAULTS: KingsCornerRules = {
  scoring: "kings",
  draw: "end",
  drawCount: 1,
  kings: "optional",
  kingPenalty: 3,
  mustPlay: false,
  idleLap: "forcesPlay",
  openingKings: "stay",
  clearFullCorners: false,
  handSize: 7,
  decks: 1,
};

/** The named rule sets. */
export const PRESETS: Readonly<Record<"pagat" | "bicycle" | "gatherTogether", KingsCornerOptions>> = {
  pagat: { idleLap: "ends" },
  bicycle: { draw: "start" },
  gatherTogether: { draw: "start", openingKings: "corner" },
};

function entries(): Entries<KingsCornerRules> {
  const table = fields(eachOf(RANKS, whole(0)));
  const named = v.picklist(
    ["kings", "faceValue", "highAces"],
    '"kings", "faceValue", "highAces" or a table of points for all thirteen ranks',
  );
  return {
    scoring: v.lazy((input) => (isRecord(input) ? table : named)),
    draw: oneOf(["end", "start"]),
    drawCount: whole(1, 3),
    kings: oneOf(["optional", "penalty", "forced"]),
    kingPenalty: whole(0),
    mustPlay: flag(),
    idleLap: oneOf(["forcesPlay", "ends"]),
    openingKings: oneOf(["stay", "corner"]),
    clearFullCorners: flag(),
    handSize: whole(1, 13),
    decks: whole(1, MAX_DECKS),
  };
}

/** The schema of resolved rules. */
export function rulesSchema(): Schema<KingsCornerRules> {
  return fields(entries());
}

const readOptions: Reader<KingsCornerOptions> = /* @__PURE__ */ reader(() => someFields(entries()));

/** Checks options and fills in the defaults. */
export function resolveRules(json: unknown): KingsCornerRules {
  return overlaid(DEFAULTS, readOptions(json, "invalid-options", "rules"));
}

/** How many idle turns in a row block a game. */
export function idleLimit(rules: KingsCornerRules, players: number): number {
  return rules.idleLap === "ends" ? players : 2 * players;
}
