import { times } from "../../cards/lists";
import { hasResigned, type Seating } from "../../core/seats";
import type { KingsCorner } from "../../kings-corner/types";
import { type Corrected, correctedData, type Shipped } from "../define";

/** The status that says who plays with whom. Each team is a list of its seats. */
export type PartnersStatus = { readonly kind: "partners"; readonly teams: readonly (readonly number[])[] };

/** The teams, which are the players who sit opposite each other once empty seats are left out. */
function teamsOf({ players, emptySeats }: Seating): number[][] {
  const taken = [...players.keys()].filter((seat) => !emptySeats?.includes(seat));
  const half = Math.floor(taken.length / 2);
  return times(half, (i) => [taken[i]!, taken[i + half]!]);
}

/** The seats that share this seat's score, itself included. */
function teamOf(state: Seating, seat: number): number[] {
  return teamsOf(state).find((team) => team.includes(seat)) ?? [seat];
}

/** Players who sit opposite win and score together. */
export const partnerships: Shipped<KingsCorner, object, Corrected> = {
  label: "Partnerships",
  description: "Players who sit opposite win and score together.",
  group: "end",
  create: () => ({
    text: {
      rule: "You and the player opposite are partners: you share the better of your places, and each score the sum of your points.",
      status({ entry }, { whom }) {
        const teams = (entry as PartnersStatus).teams.map((team) => team.map(whom).join(" and "));
        return `The partners are ${teams.join("; ")}`;
      },
    },
    suits: ({ players }) =>
      (players >= 4 && players % 2 === 0) || "It takes an even number of players, four or more",
    ...correctedData(),
    endsGame: (state, corrected) =>
      corrected !== null &&
      teamsOf(state).filter((team) => team.some((seat) => !hasResigned(state, seat))).length === 1,
    points: (state, usual, corrected) =>
      usual.map((own, seat) => {
        const team = teamOf(state, seat);
        // A resignation ends the partnership, so that each of the two keeps their own points.
        if (corrected && team.some((member) => hasResigned(state, member))) return own;
        return team.reduce((total, member) => total + usual[member]!, 0);
      }),
    places(state, usual) {
      const best = usual.map((place, seat) =>
        hasResigned(state, seat) ? place : Math.min(...teamOf(state, seat).map((member) => usual[member]!)),
      );
      return best.map((own) => 1 + best.filter((other) => other < own).length);
    },
    status: (view): PartnersStatus[] => [{ kind: "partners", teams: teamsOf(view) }],
  }),
};
