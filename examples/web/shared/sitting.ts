import { type AnyState, createFormatter, seatsIn } from "cardshed";
import {
  checkSetup,
  openTable,
  type Setup,
  type Snapshot,
  snapshotFor,
  submit,
  type Table,
  type TableOptions,
} from "cardshed/table";
import { gameFor } from "cardshed/variants";
import { type Aside, cardHolders } from "./asides";
import type { Either } from "./games";
import { Refused } from "./refused";
import { type Result, resultOf } from "./result";
import { wordsWith } from "./words";

/** The library's table, with what this app adds to it. It holds every hidden card, so players get only snapshots. */
export interface Sitting {
  readonly setup: Setup;
  readonly table: Table<Either>;
  /** Who sits in each seat, or sat there last. A seat that nobody has taken has the name "". */
  readonly names: readonly string[];
  readonly asides: readonly Aside[];
  /** For each seat, how many of this deal's events came before its last move. */
  readonly movedAt: readonly number[];
  /** For each earlier deal of the match, who played it in each seat. */
  readonly playedBy: readonly (readonly string[])[];
  /** How the deal before this one ended, even if it was in another match. */
  readonly previous: Result | null;
}

/** Shuffles and deals, with a seat for each name. There is no seed: whoever guessed it would know every card. */
export function openSitting(
  given: unknown,
  names: readonly string[],
  from: Partial<TableOptions<Either>> = {},
): Sitting {
  const check = checkSetup(given);
  if (!check.ok) throw new Refused(check.issues[0]!.message);
  const { game, setup } = check;
  const emptySeats = [...names.keys()].filter((seat) => names[seat] === "");
  const table = openTable(game, { ...setup, players: names.length, emptySeats, ...from });
  return { setup, table, names, asides: [], movedAt: names.map(() => 0), playedBy: [], previous: null };
}

/** How the table stands for a seat or a spectator, without its events. */
export function statusOf({ table }: Sitting, seat: number | null = null): Snapshot<Either> {
  return snapshotFor(gameFor(table.state), table, seat, { since: table.revision });
}

/** The seats that have cards in a deal that is going on. */
export function seatsPlaying(sitting: Sitting): readonly number[] {
  const { finished, view } = statusOf(sitting);
  return finished ? [] : seatsIn(gameFor(view), view);
}

/** Who played each deal that the match has counted, by seat. A seat that was not dealt in has "". */
export function playersByDeal({ playedBy, names, asides, table }: Sitting): Sitting["playedBy"] {
  return [...playedBy, cardHolders(names, asides, table.state.emptySeats)].slice(0, table.deals.length);
}

function placeOf(sitting: Sitting): Pick<Aside, "move" | "line"> {
  const { moveCount, eventsBefore } = statusOf(sitting);
  return { move: moveCount, line: eventsBefore };
}

function penaltyOf(state: AnyState, seat: number): number {
  return state.game === "kings-corner" ? state.players[seat]!.penalty : 0;
}

/** The sitting with the table's answer to a request. A refusal is thrown. */
export function afterRequest(
  sitting: Sitting,
  seat: number | null,
  request: unknown,
  revision = sitting.table.revision,
): Sitting {
  const game = gameFor(sitting.table.state);
  const answer = submit(game, sitting.table, seat, request, { revision });
  if (!answer.ok) throw new Refused(createFormatter(game, wordsWith(sitting.names)).refusal(answer));
  return { ...sitting, table: answer.table };
}

/** The sitting after a seat's move or undo, which was made at `revision`. */
export function afterMove(sitting: Sitting, seat: number | null, move: unknown, revision?: number): Sitting {
  const next = afterRequest(sitting, seat, move, revision);
  const [player, before, after] = [seat!, placeOf(sitting), placeOf(next)];
  // What an undo takes back goes out of the log, but who sits where stays.
  const asides = sitting.asides.flatMap((aside): Aside | [] => {
    if (aside.move < after.move) return aside;
    return aside.type === "handedOver" || aside.type === "left" ? { ...aside, ...after } : [];
  });
  const points = penaltyOf(next.table.state, player) - penaltyOf(sitting.table.state, player);
  if (points > 0) asides.push({ type: "charged", player, ...before, points });
  return { ...next, asides, movedAt: sitting.movedAt.with(player, Math.min(before.line, after.line)) };
}

/** The sitting with the next deal of its match, or with the first deal of a new match. */
export function afterDeal(sitting: Sitting, seat: number, revision?: number): Sitting {
  return {
    ...afterRequest(sitting, seat, { type: "nextDeal" }, revision),
    asides: [],
    movedAt: sitting.names.map(() => 0),
    playedBy: sitting.table.match.over ? [] : playersByDeal(sitting),
    previous: resultOf(sitting),
  };
}

/** The sitting once a seat's player has left. If they had cards, the log says that they resigned. */
export function afterLeaving(sitting: Sitting, player: number): Sitting {
  const next = afterRequest(sitting, player, { type: "leave" });
  if (seatsPlaying(sitting).includes(player)) return next;
  return { ...next, asides: [...sitting.asides, { type: "left", player, ...placeOf(sitting) }] };
}

/** The sitting with someone new in a seat. They join an empty seat from the next deal on, and take over any other. */
export function afterArrival(sitting: Sitting, player: number, name: string): Sitting {
  const { names, asides, table } = sitting;
  const [from, isEmpty] = [names[player]!, table.emptySeats.includes(player)];
  // It is the same person, on another device.
  if (name === from && !isEmpty) return sitting;
  const withCards = seatsPlaying(sitting).includes(player);
  return {
    ...(isEmpty ? afterRequest(sitting, player, { type: "join" }) : sitting),
    names: names.with(player, name),
    asides: [...asides, { type: "handedOver", player, ...placeOf(sitting), from, withCards }],
  };
}

/** The sitting with word that a substitute chooses a bot's next move. */
export function withSubstitute(sitting: Sitting, player: number): Sitting {
  return { ...sitting, asides: [...sitting.asides, { type: "substituted", player, ...placeOf(sitting) }] };
}
