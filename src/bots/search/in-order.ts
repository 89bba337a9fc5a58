import { meanOf } from "./noise";

/** Neighbouring moves that share one figure: the mean of their results on each sample. */
interface Pool {
  readonly moves: number;
  readonly results: readonly number[];
}

function joined(one: Pool, other: Pool): Pool {
  const moves = one.moves + other.moves;
  const results = one.results.map(
    (result, i) => (result * one.moves + other.results[i]! * other.moves) / moves,
  );
  return { moves, results };
}

/**
 * The mean result of each move, for moves that are listed best first and were played out on the same samples. A move
 * that came out ahead of an earlier one did so by luck, so the two share their mean: this is isotonic regression.
 * Where `isReal` says that a lead is no luck, both keep their own figures.
 */
export function meansInOrder(
  resultsByMove: readonly (readonly number[])[],
  isReal?: (later: readonly number[], earlier: readonly number[]) => boolean,
): number[] {
  const pools: Pool[] = [];
  for (const results of resultsByMove) {
    let pool: Pool = { moves: 1, results };
    const leadsByLuck = (earlier: Pool): boolean =>
      meanOf(pool.results) > meanOf(earlier.results) && !isReal?.(pool.results, earlier.results);
    while (pools.length > 0 && leadsByLuck(pools.at(-1)!)) pool = joined(pools.pop()!, pool);
    pools.push(pool);
  }
  return pools.flatMap(({ moves, results }) => new Array<number>(moves).fill(meanOf(results)));
}
