// Who sits at a table, and what that means for the score sheet and the next deal.
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { maxPlayers } from "../core/pack-size";
import { partsOf } from "../core/parts";
import { MIN_PLAYERS } from "../core/seats";
import { unsuited } from "../core/variants/suits";
import type { TableReason } from "../errors/reason";
import { type Match, reachesTarget } from "../frontend/match";
import type { TableDraft } from "./opened";
import type { Table, TableNotes } from "./types";

type Seats = Pick<Table<GameTypes>, "emptySeats"> & {
  readonly notes: Pick<TableNotes, "seatedAt" | "dealtAt">;
};

/** The seats that are not empty. */
export function takenSeats({ emptySeats, notes }: Seats): number[] {
  return [...notes.seatedAt.keys()].filter((seat) => !emptySeats.includes(seat));
}

/** Whether the player who was dealt into a seat still sits there. */
export function playsThisDeal(table: Seats, seat: number): boolean {
  return !table.emptySeats.includes(seat) && table.notes.seatedAt[seat]! <= table.notes.dealtAt;
}

/** Sets a seat's total, and notes the difference, which no deal accounts for. */
function setTotal({ match, notes }: TableDraft, seat: number, total: number): void {
  notes.raised[seat]! += total - match.totals[seat]!;
  match.totals[seat] = total;
}

/**
 * A total that a leaver took to the target must not end the match when the seat is joined, so it stops one point short.
 * It is not reset, because a player who is about to lose could then leave and come back level with the others.
 */
function shortOfTarget(total: number, match: Pick<Match, "target">): number {
  return reachesTarget(total, match) ? match.target! - Math.sign(match.target!) : total;
}

/** Raises the total of a seat that has been joined to the highest total among the seats that are taken. */
export function raiseTotal(draft: TableDraft, seat: number): void {
  const { match } = draft;
  if (match.over) return;
  const totals = takenSeats(draft).map((taken) => shortOfTarget(match.totals[taken]!, match));
  setTotal(draft, seat, Math.max(...totals));
}

/**
 * Takes what a deal has `added` to a seat that was joined during it out of the seat's raise. Those points are the last
 * player's, so the newcomer must not get them on top of the raise.
 */
export function offsetRaise(draft: TableDraft, seat: number, added: number): void {
  const twice = Math.max(0, Math.min(added, draft.notes.raised[seat]!));
  setTotal(draft, seat, draft.match.totals[seat]! - twice);
}

/** Why the seats that are taken cannot play this table's rules, if they cannot. */
export function whyCannotDeal<G extends GameTypes>(game: Game<G>, table: Table<G>): TableReason | undefined {
  const { engine, hooks } = partsOf(game);
  const { rules } = table.start;
  const players = takenSeats(table).length;
  const most = maxPlayers(engine, rules);
  if (players < MIN_PLAYERS) return { kind: "too-few-players", players };
  if (players > most) return { kind: "too-many-players", players, most };
  const [misfit] = unsuited(hooks.variants, rules, players);
  return misfit && { kind: "variant-unsuited", variant: misfit.variant.name, text: misfit.text };
}
