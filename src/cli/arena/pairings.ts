import { numberedNames } from "../../bots/tournament/numbered-names";
import { refuse } from "../usage-error";
import type { Settings } from "./settings";

/** The settings for one table of a run, whose `entrants` are the bots at that table. */
export interface Pairing extends Settings {
  /** The name of each entrant. */
  readonly names: readonly string[];
}

const MAX_PAIRINGS = 1000;

/** Every way to choose `size` of the numbers from `first` to `count - 1`, each in rising order. */
function* combinations(count: number, size: number, first = 0): Generator<number[]> {
  if (size === 0) return yield [];
  for (let next = first; next <= count - size; next++)
    for (const rest of combinations(count, size - 1, next + 1)) yield [next, ...rest];
}

/** The bots at each table of a run, as indexes into its entrants. It refuses a round robin that is too large. */
export function tablesOf({ entrants, players }: Settings): number[][] {
  const tables: number[][] = [];
  for (const table of combinations(entrants.length, players)) {
    if (tables.push(table) > MAX_PAIRINGS)
      refuse(
        `${entrants.length} bots at tables of ${players} make over ${MAX_PAIRINGS} pairings: name fewer`,
      );
  }
  return tables;
}

/** The settings for each of the `tables`. In a round robin, every bot has a name that no other has. */
export function pairingsOf(
  settings: Settings,
  tables: readonly number[][],
  names: readonly string[],
): Pairing[] {
  if (tables.length === 1) return [{ ...settings, names }];
  const unique = numberedNames(names);
  return tables.map((bots, index) => ({
    ...settings,
    entrants: bots.map((bot) => settings.entrants[bot]!),
    names: bots.map((bot) => unique[bot]!),
    // Each pairing has its own deals, since the games file shows the cards of the pairings before it.
    seed: `${settings.seed}/pairing-${index + 1}`,
  }));
}
