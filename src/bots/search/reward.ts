import { losersOf } from "../../core/score";
import type { Score } from "../../index";
import type { Goal } from "../bot";

/** A seat's share of first place. */
export function winShare({ places }: Pick<Score, "places">, seat: number): number {
  return places[seat] === 1 ? 1 / places.filter((place) => place === 1).length : 0;
}

/** What the end of a rollout is worth to a seat that plays for a goal. Higher is better. */
export function rewardOf(score: Score, seat: number, goal: Goal): number {
  const { places, points, emptySeats = [] } = score;
  const rivals = places.length - emptySeats.length - 1;
  // An empty seat has no points.
  const lead = (points.reduce((sum, theirs) => sum + theirs) - points[seat]!) / rivals - points[seat]!;
  if (goal === "points") return lead;
  const achieved =
    goal === "win" ? winShare(score, seat) : Number(!losersOf(places, emptySeats).includes(seat));
  // The place is all that is left to play for once the goal is settled. Between two players the lead in points tells
  // moves apart in far fewer rollouts than the goal alone, but with more it mostly rewards hurting a seat that is behind.
  const leadWeight = 1 / (rivals * rivals);
  const place = (rivals + 1 - places[seat]!) / rivals;
  return (1.8 - leadWeight) * achieved + 0.2 * place + (leadWeight * lead) / (Math.abs(lead) + 6);
}
