import type { Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { overlaid } from "../core/validation/json";
import {
  type Entries,
  eachOf,
  fields,
  flag,
  listOf,
  oneOf,
  orNull,
  type Reader,
  reader,
  type Schema,
  someFields,
  whole,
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

/** Every Palace option, resolved. */
export interface PalaceRules {
  /** A player may pick up the pile even if they could play. Default `false`. */
  readonly pickUpAnyTime: boolean;
  /** The effects of every rank; `[]` for a plain one. By default the 2, the 10 and the joker have some. */
  readonly specials: { readonly [R in Rank]: readonly PalaceEffect[] };
  /** Ranks that never go on a `lower` card, even if wild. Default none. */
  readonly blockedByLower: readonly Rank[];
  /** Four of a rank on top of the pile burn it. Default `true`. */
  readonly fourBurns: boolean;
  /** Players `"swap"` hand and face-up cards (the default), `"choose"` from a larger hand, or do `"none"`. */
  readonly setup: "swap" | "choose" | "none";
  /** Who plays first. Default `"lowestInHand"`. */
  readonly starter: "lowestInHand" | "firstDealt" | "dealerLeft";
  /** The first play is free (the default), the starter's `"lowest"` rank, or goes on a turned-up card. */
  readonly opening: "any" | "lowest" | "turnUp";
  /** A player on face-up cards takes one of them along with the pile. Default `false`. */
  readonly takeFaceUp: boolean;
  /** A player may try the top stock card in place of a play. Default `false`. */
  readonly chanceCard: boolean;
  /** The game goes on until only one player holds cards. Default `false`. */
  readonly playOn: boolean;
  /** 1 to 6. Default 3. */
  readonly handSize: number;
  /** Face-up cards, and as many face down: 1 to 5. Default 3. */
  readonly tableSize: number;
  /** 1 to 3. Default 1. */
  readonly decks: number;
  /** In each deck: 0 to 2. Default 0. */
  readonly jokers: number;
  /** Moves in a row without progress that end the game, or `null` for never. Default 200. */
  readonly stalemateAfter: number | null;
}

/** Palace options as `deal` takes them. */
export interface PalaceOptions extends Partial<Omit<PalaceRules, "specials">> {
  /** A rank given here loses its default effects; `[]` makes it plain. */
  readonly specials?: Partial<PalaceRules["specials"]>;
  /** `true` adds `lower` to the effects of the 7, and `false` removes it. */
  readonly sevenForcesLower?: boolean;
}

/** The most slots in a row of table cards. */
export const MAX_SLOTS = 5;

/** The most decks in a game. */
export const MAX_DECKS = 3;

const DEFAULTS: Omit<PalaceRules, "specials"> & Pick<PalaceOptions, "specials"> = {
  pickUpAnyTime: false,
  specials: { 2: ["wild", "reset"], T: ["wild", "burn"], X: ["wild", "transparent", "reverse"] },
  blockedByLower: [],
  fourBurns: true,
  setup: "swap",
  starter: "lowestInHand",
  opening: "any",
  takeFaceUp: false,
  chanceCard: false,
  playOn: false,
  handSize: 3,
  tableSize: 3,
  decks: 1,
  jokers: 0,
  stalemateAfter: 200,
};

/** The named rule sets. */
export const PRESETS: Readonly<Record<"pagat" | "backpacker", PalaceOptions>> = {
  pagat: { starter: "firstDealt", pickUpAnyTime: true, takeFaceUp: true, playOn: true },
  backpacker: {
    specials: { 3: ["wild", "transparent"], 7: ["lower"], 8: ["skip"] },
    blockedByLower: ["T"],
    playOn: true,
  },
};

function effectsByRank(): Entries<PalaceRules["specials"]> {
  return eachOf(ALL_RANKS, listOf(oneOf(EFFECTS)));
}

function entries(): Entries<PalaceRules> {
  return {
    pickUpAnyTime: flag(),
    specials: fields(effectsByRank()),
    blockedByLower: listOf(oneOf(ALL_RANKS)),
    fourBurns: flag(),
    setup: oneOf(["swap", "choose", "none"]),
    starter: oneOf(["lowestInHand", "firstDealt", "dealerLeft"]),
    opening: oneOf(["any", "lowest", "turnUp"]),
    takeFaceUp: flag(),
    chanceCard: flag(),
    playOn: flag(),
    handSize: whole(1, 6),
    tableSize: whole(1, MAX_SLOTS),
    decks: whole(1, MAX_DECKS),
    jokers: whole(0, 2),
    stalemateAfter: orNull(whole(1)),
  };
}

/** The schema of resolved rules. */
export function rulesSchema(): Schema<PalaceRules> {
  return fields(entries());
}

const readOptions: Reader<PalaceOptions> = /* @__PURE__ */ reader(() =>
  someFields<Required<PalaceOptions>>({
    ...entries(),
    specials: someFields(effectsByRank()),
    sevenForcesLower: flag(),
  }),
);

/** Checks options and fills in the defaults. */
export function resolveRules(json: unknown): PalaceRules {
  const { sevenForcesLower, ...given } = readOptions(json, "invalid-options", "rules");
  const chosen = { ...DEFAULTS.specials, ...given.specials };
  const has = (rank: Rank, effect: PalaceEffect): boolean =>
    (rank === "7" && effect === "lower" ? sevenForcesLower : undefined) ??
    chosen[rank]?.includes(effect) ??
    false;
  const specials = ALL_RANKS.map((rank) => [rank, EFFECTS.filter((effect) => has(rank, effect))]);
  return overlaid(DEFAULTS, {
    ...given,
    specials: Object.fromEntries(specials),
    blockedByLower: ALL_RANKS.filter((rank) => given.blockedByLower?.includes(rank)),
  });
}
