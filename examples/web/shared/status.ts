import { type AnyView, describeStatus, type Status } from "cardshed";
import { gameFor } from "cardshed/variants";

/** Who plays with whom. Each team is a list of its seats. */
export type Teams = readonly (readonly number[])[];

/** The entry of one kind in a view's status, if it has one. */
export function statusIn<Kind extends string>(
  view: AnyView,
  kind: Kind,
): Extract<Status, { kind: Kind }> | undefined {
  const all = describeStatus(gameFor(view), view);
  return all.find((entry) => entry.kind === kind) as Extract<Status, { kind: Kind }> | undefined;
}

/** The teams of a deal. There are none unless partners play together. */
export function teamsIn(view: AnyView): Teams {
  return statusIn(view, "partners")?.teams ?? [];
}

/** A seat's partner, if it has one. */
export function partnerOf(teams: Teams, seat: number | null): number | undefined {
  return teams.find((team) => team.some((member) => member === seat))?.find((member) => member !== seat);
}

/** "Team A", if a seat is in a team. */
export function teamName(teams: Teams, seat: number): string | undefined {
  const index = teams.findIndex((team) => team.includes(seat));
  return index < 0 ? undefined : `Team ${"ABCDEF"[index]}`;
}
