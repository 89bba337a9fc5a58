// Keeps a room's table in step with its seats. In a list of names, an empty seat has "".
import { checkSetup } from "cardshed/table";
import { type Draft, MOST_SEATS, setupOf } from "../shared/draft";
import { resultOf } from "../shared/result";
import { afterArrival, afterLeaving, openSitting, type Sitting, statusOf } from "../shared/sitting";

/** The sitting once its table has heard of everyone who has left or arrived. */
export function withSeats(sitting: Sitting, names: readonly string[]): Sitting {
  return names.reduce((next, name, seat) => {
    if (name) return afterArrival(next, seat, name);
    return next.table.emptySeats.includes(seat) ? next : afterLeaving(next, seat);
  }, sitting);
}

/** A new table after the `last` one. It has as many spare seats as the pack can deal to, for players who come late. */
export function newMatch(last: Sitting, draft: Draft, names: readonly string[]): Sitting {
  const { finished, match, revision } = statusOf(last);
  const setup = { ...setupOf(draft), players: names.filter(Boolean).length };
  const check = checkSetup(setup);
  const length = Math.max(names.length, Math.min(MOST_SEATS, check.ok ? check.maxPlayers : 0));
  const all = Array.from({ length }, (_, seat) => names[seat] ?? "");
  const dealer = finished ? Math.min(match.dealer, all.length - 1) : undefined;
  const opened = openSitting(setup, all, { match: { ...setup.match, dealer }, revision: revision + 1 });
  return { ...opened, previous: finished ? resultOf(last) : null };
}
