// What each route does to a row. These functions do no I/O, so one can run again after a write conflict.
import { CardshedError, gameById } from "cardshed";
import { openTable, snapshotFor, submit, type Table, type TableOptions } from "cardshed/table";
import { type ChosenVariants, gameWith } from "cardshed/variants";
import { checked, NewTable, refuse, refuseWith } from "./input";
import { invitationHash, newInvitation, tokenFor, tokenHash } from "./secrets";
import type { Contents, Either, Row } from "./store";

/** What to store, and what to answer once it is stored. */
export interface Change extends Contents {
  readonly answer: object;
}

function tableFrom(body: unknown): Table<Either> {
  const { game, variants, ...options } = checked(NewTable, body);
  try {
    const chosen = gameWith(gameById(game), variants as ChosenVariants<Either>);
    return openTable(chosen, options as TableOptions<Either>);
  } catch (error) {
    // Only here is the library's error the client's fault. Elsewhere it means a damaged table.
    if (error instanceof CardshedError) refuse(400, error.code, error.message, error.path);
    throw error;
  }
}

/** Opens a table, with an invitation for each seat. */
export function open(body: unknown): Change {
  const table = tableFrom(body);
  const invitations = table.state.players.map(newInvitation);
  return { table, hashes: invitations.map(invitationHash), answer: { invitations } };
}

/** Exchanges an invitation for its seat's token. */
export function takeSeat({ table, hashes }: Row, invitation: string, retryKey: string): Change {
  const token = tokenFor(invitation, retryKey);
  // The token's hash is there already if this request is a retry.
  const seat = hashes.findIndex((hash) => hash === invitationHash(invitation) || hash === tokenHash(token));
  if (seat === -1) refuse(403, "wrong-invitation", "This invitation has been used, or is not for this table");
  return { table, hashes: withHash(hashes, seat, tokenHash(token)), answer: { seat, token } };
}

/** Submits a seat's request. */
export function play(
  { game, table, hashes }: Row,
  seat: number,
  revision: unknown,
  request: unknown,
): Change {
  const answer = submit(game, table, seat, request, { revision });
  if (!answer.ok) refuseWith(answer.code === "stale" ? 409 : 422, answer);
  return { table: answer.table, hashes, answer: snapshotFor(game, answer.table, seat, { since: revision }) };
}

function withHash(hashes: readonly string[], seat: number, hash: string): string[] {
  return hashes.map((old, index) => (index === seat ? hash : old));
}
