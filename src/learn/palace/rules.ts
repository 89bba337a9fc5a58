import { ALL_RANKS } from "../../cards/order";
import { ANY_RANK, effectsOf, goesOn } from "../../palace/fit";
import { startingOrder } from "../../palace/opening";
import type { PalaceEffect, PalaceRules } from "../../palace/options";
import { type Bits, bitsOf } from "../bits";
import { RANK_COUNT } from "./numbers";

/** Palace's options as numbers and sets of ranks. Each effect is the set of ranks that have it. */
export interface CompactRules extends Readonly<Record<PalaceEffect, Bits>> {
  readonly options: PalaceRules;
  /** By the rank to beat, or {@link NO_RANK}: the ranks that fit. */
  readonly fitting: Int32Array;
  /** The ranks from the lowest to the highest, for starting. */
  readonly startingRanks: Int32Array;
  /** The length of a run that burns, which no run reaches if runs do not burn. */
  readonly burningRun: number;
  readonly drawTo: number;
  readonly stalemateAfter: number;
}

function build(rules: PalaceRules): CompactRules {
  const ranksWith = (effect: PalaceEffect): Bits =>
    bitsOf(RANK_COUNT, (rank) => effectsOf(ALL_RANKS[rank]!, rules)[effect]);
  const fitting = ALL_RANKS.map((toBeat) =>
    bitsOf(RANK_COUNT, (rank) => goesOn(ALL_RANKS[rank]!, toBeat, rules)),
  );
  const order = (rank: number): number => startingOrder(ALL_RANKS[rank]!, rules);
  return {
    options: rules,
    wild: ranksWith("wild"),
    reset: ranksWith("reset"),
    burn: ranksWith("burn"),
    lower: ranksWith("lower"),
    transparent: ranksWith("transparent"),
    skip: ranksWith("skip"),
    reverse: ranksWith("reverse"),
    again: ranksWith("again"),
    fitting: Int32Array.from([...fitting, ANY_RANK]),
    startingRanks: Int32Array.from(ALL_RANKS, (_, rank) => rank).sort((a, b) => order(a) - order(b)),
    burningRun: rules.fourBurns ? rules.burnCount : 1000,
    drawTo: rules.drawTo ?? rules.handSize,
    // The largest small integer, which keeps the comparison quick.
    stalemateAfter: Math.min(rules.stalemateAfter ?? Infinity, 2 ** 30 - 1),
  };
}

/** Building them for every choice would make `hunter` five times slower. */
const cache = /* @__PURE__ */ new WeakMap<PalaceRules, CompactRules>();

/** The {@link CompactRules} for some rules, worked out by the functions of the main engine. */
export function compactRules(rules: PalaceRules): CompactRules {
  if (!cache.has(rules)) cache.set(rules, build(rules));
  return cache.get(rules)!;
}
