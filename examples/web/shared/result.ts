import { type AnyState, losers } from "cardshed";
import { TABLE_LIMITS } from "cardshed/table";
import * as v from "valibot";
import { cardHolders } from "./asides";
import { gameOf, goalOf } from "./setup";
import type { Sitting } from "./sitting";
import { cardCount, cardText, listed } from "./words";

/** The shape of a {@link Result}. */
export const ResultSchema = v.object({
  title: v.string(),
  notes: v.array(v.string()),
  /** In finishing order. */
  rows: v.array(
    v.object({
      place: v.number(),
      name: v.string(),
      makeUp: v.string(),
      points: v.number(),
      total: v.number(),
    }),
  ),
});

/** How a deal ended, in words, so that it outlasts the deal and any change of seats. */
export type Result = v.InferOutput<typeof ResultSchema>;

/** What a total counts, where that is not the points beside it. */
const TOTALS = {
  points: false,
  losses: "A total counts the deals lost, not the points.",
  places: "A total counts places, not points: 0 for first, 1 for second, and so on.",
} as const;

function hasResigned({ resigned }: AnyState, seat: number): boolean {
  return resigned?.some(({ player }) => player === seat) ?? false;
}

function makeUpOf(state: AnyState, seat: number, points: number): string {
  if (hasResigned(state, seat)) return "resigned";
  if (state.resigned?.length === state.players.length - 1) return "the others resigned";
  if (state.game === "palace") return points === 0 ? "went out" : `${cardCount(points)} left`;
  const { hand, penalty } = state.players[seat]!;
  // A variant may count more than the cards.
  const worth = state.variants.length > 0 ? "left with" : `${points - penalty} for`;
  const held = hand.length === 0 ? "went out" : `${worth} ${hand.map(cardText).join(" ")}`;
  return penalty > 0 ? `${held}, ${penalty} for late kings` : held;
}

/** The result of a finished deal. `match` is the sheet with that deal on it. */
export function resultOf({ setup, table: { state, match }, asides, ...sitting }: Sitting): Result {
  const names = cardHolders(sitting.names, asides);
  const scored = gameOf(setup).score(state);
  const { over, ending, points, places, winners } = scored;
  const last = losers(scored);
  if (!over)
    return { title: `The deal was called off after ${TABLE_LIMITS.moves} moves`, notes: [], rows: [] };
  const who = (seats: readonly number[]): string => listed(seats.map((seat) => names[seat]!));
  const rows = names.map((name, seat) => {
    const makeUp = makeUpOf(state, seat, points[seat]!);
    return { place: places[seat]!, name, makeUp, points: points[seat]!, total: match.totals[seat]! };
  });
  const outscored = !state.resigned?.length && winners.some((seat) => points[seat]! > Math.min(...points));
  const hasLeft = (seat: number): boolean =>
    hasResigned(state, seat) || asides.some(({ type, player }) => type === "left" && player === seat);
  const stayed = [...names.keys()].filter((seat) => !hasLeft(seat));
  const lowest = Math.min(...stayed.map((seat) => match.totals[seat]!));
  const champions = stayed.filter((seat) => match.totals[seat] === lowest);
  const among = match.winners.some(hasLeft) ? " of those who stayed" : "";
  const notes = [
    names.length > 2 &&
      last.length > 0 &&
      `${who(last)} ${goalOf(setup) === "notLast" ? "lost" : "came last"}.`,
    outscored && "Going out wins the deal, whatever the points.",
    TOTALS[setup.count ?? "points"],
    match.over && match.played > 1 && `${who(champions)} won the match, with the lowest total${among}.`,
  ];
  return {
    title: `${who(winners)} won the deal${ending === "out" ? "" : ` (${ending})`}`,
    notes: notes.filter((note) => note !== false),
    rows: rows.toSorted((a, b) => a.place - b.place),
  };
}
