import { type AnyState, seatsIn } from "cardshed";
import { openTable, type Snapshot, snapshotFor, submit, type Table, type TableOptions } from "cardshed/table";
import type { Aside } from "./asides";
import type { Either } from "./games";
import { distinctName } from "./names";
import { Refused } from "./refused";
import { type Result, resultOf } from "./result";
import { gameOf, type Setup } from "./setup";
import { formatterFor } from "./words";

/** The library's table, with what this app adds to it. It holds every hidden card, so players get only snapshots. */
export interface Sitting {
  readonly setup: Setup;
  readonly table: Table<Either>;
  readonly names: readonly string[];
  readonly asides: readonly Aside[];
  /** How the deal before this one ended, even if it was in another match. */
  readonly previous: Result | null;
}

/** Shuffles and deals, or takes up a match from elsewhere. There is no seed: whoever guessed it would know every card. */
export function openSitting(setup: Setup, from: Partial<TableOptions<Either>> = {}): Sitting {
  const { players, length, count, nextDealer } = setup;
  // A deal that has begun carries its own rules.
  const rules = from.start ? undefined : setup.rules;
  const table = openTable(gameOf(setup), {
    players,
    rules,
    match: { ...length, count, nextDealer },
    ...from,
  });
  const names = table.state.players.map((_, seat) => `Seat ${seat + 1}`);
  return { setup, table, names, asides: [], previous: null };
}

/** How the table stands for a seat or a spectator, without its events. */
export function statusOf({ setup, table }: Sitting, seat: number | null = null): Snapshot<Either> {
  return snapshotFor(gameOf(setup), table, seat, { since: table.revision });
}

/** The seats that have cards in a deal that is going on. */
export function seatsPlaying(sitting: Sitting): readonly number[] {
  return statusOf(sitting).finished ? [] : seatsIn(gameOf(sitting.setup), sitting.table.state);
}

function placeOf(sitting: Sitting): Pick<Aside, "move" | "line"> {
  const { moveCount, eventsBefore } = statusOf(sitting);
  return { move: moveCount, line: eventsBefore };
}

function penaltyOf(state: AnyState, seat: number): number {
  return state.game === "kings-corner" ? state.players[seat]!.penalty : 0;
}

/** The sitting after a seat's move, resignation, undo or next deal, made at `revision`. A refusal is thrown. */
export function afterRequest(
  sitting: Sitting,
  seat: number | null,
  request: unknown,
  revision?: number,
): Sitting {
  const game = gameOf(sitting.setup);
  const answer = submit(game, sitting.table, seat, request, { revision });
  if (!answer.ok) throw new Refused(formatterFor(game, sitting.names).refusal(answer));
  const next = { ...sitting, table: answer.table };
  if (statusOf(sitting).finished) return { ...next, asides: [], previous: resultOf(sitting) };

  const [before, after] = [placeOf(sitting), placeOf(next)];
  // What an undo takes back goes out of the log, but who sits where stays.
  const asides = sitting.asides.flatMap((aside): Aside | [] =>
    aside.move < after.move
      ? aside
      : ["handedOver", "left"].includes(aside.type)
        ? { ...aside, ...after }
        : [],
  );
  const points = penaltyOf(next.table.state, seat!) - penaltyOf(sitting.table.state, seat!);
  if (points > 0) asides.push({ type: "charged", player: seat!, ...before, points });
  return { ...next, asides };
}

/** The sitting once a seat's player has left during a deal: a seat with cards resigns. */
export function afterLeaving(sitting: Sitting, player: number): Sitting {
  if (seatsPlaying(sitting).includes(player)) return afterRequest(sitting, player, { type: "resign" });
  if (sitting.table.state.resigned?.some((gone) => gone.player === player)) return sitting;
  return { ...sitting, asides: [...sitting.asides, { type: "left", player, ...placeOf(sitting) }] };
}

/** The sitting with word that a substitute chooses a bot's next move. */
export function withSubstitute(sitting: Sitting, player: number): Sitting {
  return { ...sitting, asides: [...sitting.asides, { type: "substituted", player, ...placeOf(sitting) }] };
}

/** The sitting with someone else in a seat. Under the same name it is the same person, on another device. */
export function handOver(sitting: Sitting, player: number, name: string): Sitting {
  const { names, asides } = sitting;
  const from = names[player]!;
  if (name === from) return sitting;
  const withCards = seatsPlaying(sitting).includes(player);
  return {
    ...sitting,
    names: names.with(player, distinctName(name, names.toSpliced(player, 1))),
    asides: [...asides, { type: "handedOver", player, ...placeOf(sitting), from, withCards }],
  };
}

/** A sitting that has just been dealt, dealt again for these seats alone. They keep their totals. */
export function narrowed({ setup, table, previous }: Sitting, seats: readonly number[]): Sitting {
  const smaller = { ...setup, players: seats.length };
  const dealer = Math.max(
    0,
    seats.findIndex((seat) => seat >= table.start.dealer),
  );
  const start = gameOf(smaller).deal({ players: seats.length, rules: setup.rules, dealer });
  const deals = table.deals.map((points) => seats.map((seat) => points[seat]!));
  return { ...openSitting(smaller, { start, deals, revision: table.revision }), previous };
}
