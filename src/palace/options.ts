import * as v from "valibot";
import { RANKS, type Rank, type SuitedRank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { type Option, type OptionSpecs, optionEntries, schemaOf } from "../core/validation/options";
import {
  eachOf,
  fields,
  listOf,
  oneOf,
  type Reader,
  reader,
  type Schema,
  someFields,
} from "../core/validation/schema";

/** Every effect, in the order that resolved rules list them. */
export const EFFECTS: readonly PalaceEffect[] = [
  "wild",
  "reset",
  "burn",
  "lower",
  "transparent",
  "skip",
  "reverse",
  "again",
];

/**
 * What a rank can do in Palace.
 *
 * - `wild`: goes on anything.
 * - `reset`: anything goes on it.
 * - `burn`: burns the pile.
 * - `lower`: only the same rank or lower goes on it.
 * - `transparent`: the card below it is the one to beat.
 * - `skip`: each card skips a seat.
 * - `reverse`: each card flips the direction.
 * - `again`: its player goes again.
 */
export type PalaceEffect = "wild" | "reset" | "burn" | "lower" | "transparent" | "skip" | "reverse" | "again";

/** Every Palace option, with the defaults filled in. */
export interface PalaceRules {
  /** A player may pick up the pile even if they could play. Default `false`. */
  readonly pickUpAnyTime: boolean;
  /** The effects of every rank, which are `[]` for a plain one. By default the 2, the 10 and the joker have some. */
  readonly specials: { readonly [R in Rank]: readonly PalaceEffect[] };
  /** Ranks that never go on a `lower` card, even if wild. Default none. */
  readonly blockedByLower: readonly Rank[];
  /** `burnCount` cards of a rank on top of the pile burn it. Default `true`. */
  readonly fourBurns: boolean;
  /** How face-up cards are settled: players `"swap"` them with their hand (the default) or `"choose"` them from a larger hand. With `"none"` they stay as dealt. */
  readonly setup: "swap" | "choose" | "none";
  /** Who plays first. Default `"lowestInHand"`. */
  readonly starter: "lowestInHand" | "firstDealt" | "dealerLeft" | "dealerRight";
  /** Whether the first play may be `"any"` cards (the default), must be the starter's `"lowest"` rank, or goes on a card from the stock (`"turnUp"`). */
  readonly opening: "any" | "lowest" | "turnUp";
  /** A player on face-up cards takes one of them along with the pile. Default `false`. */
  readonly takeFaceUp: boolean;
  /** A player may try the top stock card in place of a play. Default `false`. */
  readonly chanceCard: boolean;
  /** The game goes on until only one player holds cards. Default `false`. */
  readonly playOn: boolean;
  /** The number of cards dealt into each hand, from 1 to 9. Default 3. */
  readonly handSize: number;
  /** The number of face-up cards, and also of face-down cards, from 0 to 6. Default 3. With 0, play starts at once. */
  readonly tableSize: number;
  /** The number of decks, from 1 to 3. Default 1. */
  readonly decks: number;
  /** The number of jokers in each deck, from 0 to 2. Default 0. */
  readonly jokers: number;
  /** Moves in a row without progress that end the game, or `null` for never. Default 200. */
  readonly stalemateAfter: number | null;
  /** How many cards of a rank burn the pile under `fourBurns`: 3 to 8. Default 4. */
  readonly burnCount: number;
  /** Transparent cards do not break a run of another rank. Default `false`. */
  readonly burnThroughTransparent: boolean;
  /** Anyone may play out of turn to complete a run that burns the pile. Default `false`. */
  readonly jumpIn: boolean;
  /** Once the stock is empty, a play of the whole hand may include face-up cards of its rank. Default `false`. */
  readonly joinFaceUp: boolean;
  /** Wild ranks count as the highest when the starter and the opening are decided. Default `false`. */
  readonly starterSkipsWild: boolean;
  /** The number of cards that a hand is refilled to, 1 to 6, or `null` (the default) for `handSize`. */
  readonly drawTo: number | null;
  /** Ranks that are left out of the pack. Default none. */
  readonly withoutRanks: readonly SuitedRank[];
}

/** Palace options as `deal` takes them. */
export interface PalaceOptions extends Partial<Omit<PalaceRules, "specials">> {
  /** The effects of some ranks. A rank that is given here loses its default effects, so `[]` makes it plain. */
  readonly specials?: Partial<PalaceRules["specials"]>;
  /** `true` adds `lower` to the effects of the 7, and `false` removes it. */
  readonly sevenForcesLower?: boolean;
}

/** The most face-up cards that a player can have, and the most face-down ones. */
export const MAX_SLOTS = 6;

/** The most decks in a game. */
export const MAX_DECKS = 3;

const USUAL_SPECIALS: Partial<PalaceRules["specials"]> = {
  2: ["wild", "reset"],
  T: ["wild", "burn"],
  X: ["wild", "transparent", "reverse"],
};

function specialsSchema(resolved: boolean): Schema<unknown> {
  return (resolved ? fields : someFields)(eachOf(ALL_RANKS, listOf(oneOf(EFFECTS))));
}

/** Every option that resolved rules have. */
export const OPTIONS: OptionSpecs<Omit<PalaceOptions, "sevenForcesLower">> = {
  pickUpAnyTime: { type: "boolean", default: false },
  specials: { type: "effects", values: EFFECTS, schema: specialsSchema, default: USUAL_SPECIALS },
  blockedByLower: { type: "ranks", values: ALL_RANKS, default: [] },
  fourBurns: { type: "boolean", default: true },
  setup: { type: "choice", values: ["swap", "choose", "none"], default: "swap" },
  starter: {
    type: "choice",
    values: ["lowestInHand", "firstDealt", "dealerLeft", "dealerRight"],
    default: "lowestInHand",
  },
  opening: { type: "choice", values: ["any", "lowest", "turnUp"], default: "any" },
  takeFaceUp: { type: "boolean", default: false },
  chanceCard: { type: "boolean", default: false },
  playOn: { type: "boolean", default: false },
  handSize: { type: "integer", min: 1, max: 9, default: 3 },
  tableSize: { type: "integer", min: 0, max: MAX_SLOTS, default: 3 },
  decks: { type: "integer", min: 1, max: MAX_DECKS, default: 1 },
  jokers: { type: "integer", min: 0, max: 2, default: 0 },
  stalemateAfter: { type: "integer", min: 1, nullable: true, default: 200 },
  burnCount: { type: "integer", min: 3, max: 8, default: 4, added: true },
  burnThroughTransparent: { type: "boolean", default: false, added: true },
  jumpIn: { type: "boolean", default: false, added: true },
  joinFaceUp: { type: "boolean", default: false, added: true },
  starterSkipsWild: { type: "boolean", default: false, added: true },
  drawTo: { type: "integer", min: 1, max: 6, nullable: true, default: null, added: true },
  withoutRanks: { type: "ranks", values: RANKS, default: [], added: true },
};

/** The only option that resolved rules lack, because it is shorthand for an effect of the 7. */
export const SEVEN_FORCES_LOWER: Option<boolean> = { type: "boolean", default: false };

/** The named rule sets. */
export const PRESETS: Readonly<Record<"pagat" | "backpacker", PalaceOptions>> = {
  pagat: { starter: "firstDealt", pickUpAnyTime: true, takeFaceUp: true, playOn: true },
  backpacker: {
    specials: { 3: ["wild", "transparent"], 7: ["lower"], 8: ["skip"] },
    blockedByLower: ["T"],
    playOn: true,
  },
};

/** The schema of resolved rules. */
export function rulesSchema(): Schema<PalaceRules> {
  return fields(optionEntries(OPTIONS, true)) as Schema<PalaceRules>;
}

type GivenOptions = Required<Omit<PalaceOptions, "sevenForcesLower">> & {
  sevenForcesLower: boolean | undefined;
};

const readOptions: Reader<GivenOptions> = /* @__PURE__ */ reader(() =>
  fields<GivenOptions>({
    ...optionEntries(OPTIONS, false),
    sevenForcesLower: v.optional(schemaOf(SEVEN_FORCES_LOWER) as Schema<boolean>),
  }),
);

/** Checks options and fills in the defaults. */
export function resolveRules(json: unknown): PalaceRules {
  const { sevenForcesLower, ...given } = readOptions(json, "invalid-options", "rules");
  const chosen = { ...USUAL_SPECIALS, ...given.specials };
  const has = (rank: Rank, effect: PalaceEffect): boolean =>
    (rank === "7" && effect === "lower" ? sevenForcesLower : undefined) ??
    chosen[rank]?.includes(effect) ??
    false;
  const specials = ALL_RANKS.map((rank) => [rank, EFFECTS.filter((effect) => has(rank, effect))]);
  return Object.assign({}, given, {
    specials: Object.fromEntries(specials),
    blockedByLower: ALL_RANKS.filter((rank) => given.blockedByLower.includes(rank)),
    withoutRanks: RANKS.filter((rank) => given.withoutRanks.includes(rank)),
  });
}
