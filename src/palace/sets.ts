// The ways to take some of a player's cards together.
import type { Card } from "../cards/card";
import { combinations, without } from "../cards/lists";
import { rankIndex, sortKey } from "../cards/order";
import type { LegalityContext, Sets } from "../core/engine";
import type { Palace } from "./types";

/** Every way to take `size` of some sorted cards. A grouped listing ignores suits. */
export function setsOf(
  sorted: readonly Card[],
  size: number,
  { grouped }: LegalityContext<Palace>,
): Card[][] {
  return combinations(sorted, size, grouped ? rankIndex : sortKey);
}

/** Every set of one rank among some sorted cards: by rank, then by size, then by suit. */
export function setsOfOneRank(sorted: readonly Card[], context: LegalityContext<Palace>): Card[][] {
  const sets: Card[][] = [];
  let start = 0;
  while (start < sorted.length) {
    const alike = [sorted[start++]!];
    while (start < sorted.length && rankIndex(sorted[start]!) === rankIndex(alike[0]!))
      alike.push(sorted[start++]!);
    for (let size = 1; size < alike.length; size++) {
      if (context.grouped) sets.push(alike.slice(0, size));
      else for (const set of setsOf(alike, size, context)) sets.push(set);
    }
    sets.push(alike);
  }
  return sets;
}

/** The set among `sets` that has these cards in any order, if there is one. */
export function findSet(sets: Sets, cards: readonly Card[]): readonly Card[] | undefined {
  const sameSize = sets.filter((set) => set.length === cards.length);
  return sameSize.find((set) => without(set, cards).length === 0);
}
