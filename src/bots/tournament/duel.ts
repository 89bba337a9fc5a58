// The running totals that `sprt` needs of the first two bots.
import { losersOf } from "../../core/score";
import type { Goal } from "../bot";
import { checkIsList, checkResult } from "./check-results";
import type { DealResult, GameResult } from "./results";

/** Sums over the deals of what counts for the first bot and for the second, of their squares and of their product. */
export interface Duel {
  first: number;
  second: number;
  firstSquared: number;
  secondSquared: number;
  product: number;
}

/** What one game counts for the first bot and for the second: its own win, or the other's last place or points. */
function creditsOf({ wins, points, places, fault }: GameResult, goal: Goal): readonly number[] {
  if (goal === "win") return wins;
  if (goal === "notLast") return [1, 0].map((other) => Number(losersOf(places!).includes(other)));
  // A variant can make points negative.
  const zero = Math.min(0, ...points);
  // Failing early must not save a bot points.
  if (fault) return [1, 0].map((other) => (other === fault.bot ? Math.max(...points) - zero : 0));
  return [points[1]! - zero, points[0]! - zero];
}

function add(duel: Duel, { games, names, goal = "win" }: DealResult): void {
  let [first, second] = [0, 0];
  for (const game of games) {
    const credits = creditsOf(game, names.length > 2 ? goal : "win");
    first += credits[0]! / games.length;
    second += credits[1]! / games.length;
  }
  duel.first += first;
  duel.second += second;
  duel.firstSquared += first * first;
  duel.secondSquared += second * second;
  duel.product += first * second;
}

/** The results that have been checked and added up. */
interface Counted {
  readonly results: DealResult[];
  readonly seeds: Set<string>;
  readonly duel: Duel;
}

/** By its first result: the last list that was added up. The test is run after every deal, on a list that grows. */
const lastCounted = /* @__PURE__ */ new WeakMap<DealResult, Counted>();

function startsWith(list: readonly DealResult[], start: readonly DealResult[]): boolean {
  for (let i = 0; i < start.length; i++) if (list[i] !== start[i]) return false;
  return true;
}

/** The totals of some results, which it checks. If the list begins as the last one did, only the new entries are read. */
export function duelOf(results: readonly DealResult[]): Readonly<Duel> {
  checkIsList(results);
  const before = lastCounted.get(results[0]!);
  const counted: Counted =
    before && startsWith(results, before.results)
      ? before
      : {
          results: [],
          seeds: new Set(),
          duel: { first: 0, second: 0, firstSquared: 0, secondSquared: 0, product: 0 },
        };
  for (let i = counted.results.length; i < results.length; i++) {
    checkResult(results, i, counted.seeds);
    add(counted.duel, results[i]!);
    counted.results.push(results[i]!);
  }
  if (results.length > 0) lastCounted.set(results[0]!, counted);
  return counted.duel;
}
