// What each route does to a row. These functions do no I/O, so one can run again after a write conflict.
import { CardshedError } from "cardshed";
import { checkSetup, openTable, snapshotFor, submit, type Table } from "cardshed/table";
import { refuse, refuseWith } from "./input";
import { invitationHash, NO_HASH, newInvitation, tokenFor, tokenHash } from "./secrets";
import type { Contents, Either, Row } from "./store";

/** What to store, and what to answer once it is stored. */
export interface Change extends Contents {
  readonly answer: object;
}

function withHash({ hashes }: Row, seat: number, hash: string): string[] {
  return hashes.map((old, index) => (index === seat ? hash : old));
}

function tableAfter({ game, table }: Row, seat: number, revision: unknown, request: unknown): Table<Either> {
  const answer = submit(game, table, seat, request, { revision });
  return answer.ok ? answer.table : refuseWith(answer.code === "stale" ? 409 : 422, answer);
}

function tableFrom(setup: unknown, emptySeats: readonly number[] | undefined): Table<Either> {
  const check = checkSetup(setup);
  if (!check.ok) {
    const { message, path } = check.issues[0]!;
    refuseWith(400, { ok: false, code: "invalid-options", message, path, issues: check.issues });
  }
  try {
    return openTable(check.game, { ...check.setup, emptySeats });
  } catch (error) {
    // The setup is sound, so the fault is in the empty seats.
    if (error instanceof CardshedError) refuse(400, "invalid-options", error.message, "emptySeats");
    throw error;
  }
}

/** Opens a table, with an invitation for each seat. */
export function open(setup: unknown, emptySeats: readonly number[] | undefined): Change {
  const table = tableFrom(setup, emptySeats);
  const invitations = table.state.players.map(newInvitation);
  return { table, hashes: invitations.map(invitationHash), answer: { invitations } };
}

/** Exchanges an invitation for its seat's token. If the seat is empty, the player also joins the match. */
export function takeSeat(row: Row, invitation: string, retryKey: string): Change {
  const token = tokenFor(invitation, retryKey);
  // The token's hash is there already if this request is a retry.
  const seat = row.hashes.findIndex(
    (hash) => hash === invitationHash(invitation) || hash === tokenHash(token),
  );
  if (seat === -1)
    refuse(403, "wrong-invitation", "This invitation has been used or replaced, or is not for this table");
  const { emptySeats, revision } = row.table;
  const table = emptySeats.includes(seat) ? tableAfter(row, seat, revision, { type: "join" }) : row.table;
  return { table, hashes: withHash(row, seat, tokenHash(token)), answer: { seat, token } };
}

/** Makes an invitation for an empty seat, in place of any earlier one. */
export function invite(row: Row, seat: number): Change {
  if (!row.table.emptySeats.includes(seat))
    refuse(422, "seat-not-empty", `Seat ${seat} is not one of this table's empty seats`, "seat");
  const invitation = newInvitation();
  return {
    table: row.table,
    hashes: withHash(row, seat, invitationHash(invitation)),
    answer: { invitation },
  };
}

/** Submits a seat's request. A player who leaves loses their token in the same write, and is a spectator from then on. */
export function play(row: Row, seat: number, revision: unknown, request: unknown): Change {
  const table = tableAfter(row, seat, revision, request);
  const hasLeft = table.emptySeats.includes(seat);
  return {
    table,
    hashes: hasLeft ? withHash(row, seat, NO_HASH) : row.hashes,
    answer: snapshotFor(row.game, table, hasLeft ? null : seat, { since: revision }),
  };
}
