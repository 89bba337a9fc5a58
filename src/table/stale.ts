// Judges a request that was made at an earlier revision than the table's.
import type { Game } from "../core/api/game";
import type { GameTypes, Refusal } from "../core/api/types";
import { isIndex } from "../core/seats";
import { latest, type MadeEntry } from "./history";
import type { Opened } from "./opened";
import { refusal } from "./refusals";

/** The entries that were made after a revision. It is `undefined` if an undo or a new deal has come since. */
export function entriesSince<G extends GameTypes>(
  { table, history }: Opened<G>,
  since: unknown,
): MadeEntry<G>[] | undefined {
  const { revision, notes } = table;
  if (!isIndex(since, revision + 1) || since < notes.restartedAt) return undefined;
  return latest(history, revision - since - notes.withoutMove.filter((at) => at > since).length);
}

/** Whether a request was a legal play out of turn before some entries, none of which its own seat made. */
function wasJump<G extends GameTypes>(
  game: Game<G>,
  seat: number,
  request: unknown,
  since: readonly MadeEntry<G>[],
): boolean {
  const state = since[0]?.before.state;
  if (!state || game.toAct(state).includes(seat) || since.some(({ entry }) => entry.player === seat))
    return false;
  return game.checkMove(game.viewFor(state, seat), request).ok;
}

/** Refuses a request that was made at another revision than the table's, unless what happened since does not matter. */
export function whyStale<G extends GameTypes>(
  game: Game<G>,
  opened: Opened<G>,
  seat: number,
  {
    type,
    request,
    revision,
  }: { readonly type: unknown; readonly request: unknown; readonly revision: number },
): Refusal | undefined {
  const { notes, revision: now } = opened.table;
  const stale = (late: "jump" | "nextDeal" | "other"): Refusal =>
    refusal(game, "stale", { kind: "stale", request: late });
  if (revision === now) return undefined;
  if (revision > now) return stale("other");
  if (revision < notes.dealtAt) return stale(type === "nextDeal" ? "nextDeal" : "other");
  // Whoever sits in the seat now did not send it, or this very request has already emptied or filled the seat.
  if (revision < notes.seatedAt[seat]! || type === "nextDeal") return stale("other");
  if (type === "resign" || type === "leave" || type === "join") return undefined;

  const since = entriesSince(opened, revision);
  if (since === undefined) return stale("other");
  const doesNotMatter = ({ entry }: MadeEntry<G>): boolean =>
    type === "arrange" && entry.player !== seat && (entry.type === "arrange" || entry.type === "resign");
  return since.every(doesNotMatter)
    ? undefined
    : stale(wasJump(game, seat, request, since) ? "jump" : "other");
}
