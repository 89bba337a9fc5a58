import { type AnyView, losers, type Match, type Score, score } from "cardshed";
import { TABLE_LIMITS } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import * as v from "valibot";
import { cardHolders } from "./asides";
import type { Sitting } from "./sitting";
import { partnerOf, statusIn, teamsIn } from "./status";
import { cardCount, cardText, listed } from "./words";

/** The shape of a {@link Result}. */
export const ResultSchema = v.object({
  title: v.string(),
  notes: v.array(v.string()),
  /** In finishing order. A game of one deal has no totals. */
  rows: v.array(
    v.object({
      place: v.number(),
      name: v.string(),
      makeUp: v.string(),
      points: v.number(),
      total: v.optional(v.number()),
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

/** How one seat ended the deal. */
function makeUpOf(view: AnyView, { points, resigned, ending }: Score, seat: number): string {
  if (resigned?.includes(seat)) return "resigned";
  if (ending === "resigned") return "the others resigned";
  if (view.game === "palace") return points[seat] === 0 ? "went out" : `${cardCount(points[seat]!)} left`;
  const { hand, penalty } = view.players[seat]!;
  const held = hand.length === 0 ? "went out" : `left with ${hand.map(cardText).join(" ")}`;
  const pot = statusIn(view, "pot");
  if (pot) return `paid ${pot.paid[seat]} in play, ${held}`;
  return penalty ? `${held}, ${penalty} for late kings` : held;
}

/** The winners of a match. A table of 1.2.0 may name someone who had left, and they are passed over. */
function championsOf({ winners, totals }: Match, left: readonly number[]): readonly number[] {
  if (!winners.some((seat) => left.includes(seat))) return winners;
  const stayed = [...totals.keys()].filter((seat) => !left.includes(seat));
  return stayed.filter((seat) => stayed.every((other) => totals[seat]! <= totals[other]!));
}

/** The result of a finished deal. */
export function resultOf({ table: { state, match, moves }, asides, ...sitting }: Sitting): Result {
  const scored = score(state);
  const { over, ending, points, places, winners, resigned = [], emptySeats = [] } = scored;
  if (!over)
    return { title: `The deal was called off after ${TABLE_LIMITS.moves} moves`, notes: [], rows: [] };
  const view = gameFor(state).viewFor(state, null);
  const [names, teams, last] = [cardHolders(sitting.names, asides), teamsIn(view), losers(scored)];
  const who = (seats: readonly number[]): string => listed(seats.map((seat) => names[seat]!));
  const seats = [...names.keys()].filter((seat) => !emptySeats.includes(seat));
  const isMatch = match.deals !== 1;
  // Partners share a row for as long as they share their score.
  const rows = seats.flatMap((seat) => {
    const partner = partnerOf(teams, seat) ?? seat;
    const shares = [places, points, match.totals].every((values) => values[partner] === values[seat]);
    if (shares && partner < seat) return [];
    const members = shares && partner > seat ? [seat, partner] : [seat];
    const parts = members.map(
      (one) => (members.length > 1 ? `${names[one]}: ` : "") + makeUpOf(view, scored, one),
    );
    const row = { place: places[seat]!, name: who(members), makeUp: parts.join("; "), points: points[seat]! };
    return isMatch ? { ...row, total: match.totals[seat] } : row;
  });
  const outscored = winners.some((winner) => seats.some((seat) => points[seat]! < points[winner]!));
  const leftEarly = asides.filter(({ type, move }) => type === "left" && move < moves.split("\n").length - 1);
  const champions = championsOf(match, [
    ...resigned,
    ...emptySeats,
    ...leftEarly.map(({ player }) => player),
  ]);
  const among = champions.some((seat) => seats.some((other) => match.totals[other]! < match.totals[seat]!));
  const notes = [
    isMatch &&
      match.over &&
      `${who(champions)} won the match, with the lowest total${among ? " of those who stayed" : ""}.`,
    seats.length > 2 && last.length > 0 && `${who(last)} came last.`,
    outscored && resigned.length === 0 && "Going out wins the deal, whatever the points.",
    teams.length > 0 &&
      "Partners share the better place, and each scores the points of both, unless one resigns.",
    statusIn(view, "pot") && "The points are chips: each card left costs one, and a minus is chips won.",
    isMatch && TOTALS[match.count ?? "points"],
  ];
  return {
    title: `${who(winners)} won the deal${ending === "out" || ending === "resigned" ? "" : ` (${ending})`}`,
    notes: notes.filter((note) => typeof note === "string"),
    rows: rows.toSorted((a, b) => a.place - b.place),
  };
}
