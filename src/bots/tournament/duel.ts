// The totals that `sprt` needs of the first two bots.
import { losersOf } from "../../core/score";
import type { Goal } from "../bot";
import type { DealResult, GameResult } from "./results";

/** Sums over the deals of what counts for the first bot and for the second, of their squares and of their product. */
export interface Duel {
  readonly first: number;
  readonly second: number;
  readonly firstSquared: number;
  readonly secondSquared: number;
  readonly product: number;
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

/** The totals of no deals. */
export const NO_DEALS: Duel = { first: 0, second: 0, firstSquared: 0, secondSquared: 0, product: 0 };

/** The totals with one more deal. */
export function addDeal(duel: Duel, { games, names, goal = "win" }: DealResult): Duel {
  let [first, second] = [0, 0];
  for (const game of games) {
    const credits = creditsOf(game, names.length > 2 ? goal : "win");
    first += credits[0]! / games.length;
    second += credits[1]! / games.length;
  }
  return {
    first: duel.first + first,
    second: duel.second + second,
    firstSquared: duel.firstSquared + first * first,
    secondSquared: duel.secondSquared + second * second,
    product: duel.product + first * second,
  };
}
