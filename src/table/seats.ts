// Who sits at a table, and what that means for the score sheet and the next deal.
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { maxPlayers } from "../core/pack-size";
import { partsOf } from "../core/parts";
import { MIN_PLAYERS } from "../core/seats";
import { unsuited } from "../core/variants/suits";
import type { TableReason } from "../errors/reason";
import { reachesTarget } from "../frontend/match";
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

/** Raises the total of a seat that has been joined to the highest total among those who were playing already. */
export function raiseTotal(draft: TableDraft, seat: number): void {
  const { match, notes } = draft;
  const others = takenSeats(draft).filter((other) => playsThisDeal(draft, other));
  if (match.over || others.length === 0) return;
  const [own, highest] = [match.totals[seat]!, Math.max(...others.map((other) => match.totals[other]!))];
  // A total that the last player took past the target would end the match for everyone else.
  const total = reachesTarget(own, match) ? highest : Math.max(own, highest);
  match.totals[seat] = total;
  notes.raised[seat]! += total - own;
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
