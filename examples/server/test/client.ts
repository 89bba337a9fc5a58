import { randomUUID } from "node:crypto";
import { parseTable } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import type { Hono } from "hono";
import { expect } from "vitest";
import type { Database } from "../src/database";

/** Calls an app's routes without a socket. `db` is the app's database, from which tests read the hidden cards. */
export function clientOf(app: Hono, db: Database) {
  /** A GET or, with a body, a POST. A body that is text is sent as it is. */
  async function call(path: string, token?: string, body?: unknown) {
    const response = await app.request(path, {
      method: body === undefined ? "GET" : "POST",
      headers: token === undefined ? {} : { Authorization: `Bearer ${token}` },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  /** Opens a table, and leaves its invitations unused. */
  async function invited(setup: unknown = { game: "kings-corner", players: 2 }) {
    const { status, body } = await call("/tables", undefined, setup);
    expect(status, body.message).toBe(201);
    const { id, invitations } = body as { id: string; invitations: string[] };
    const path = `/tables/${id}`;
    const takeSeat = (invitation: unknown, retryKey: string = randomUUID()) =>
      call(`${path}/seats`, undefined, { invitation, retryKey });
    return { id, path, invitations, takeSeat };
  }

  /** Opens a table, and takes every seat. */
  async function open(setup?: unknown) {
    const { id, path, invitations, takeSeat } = await invited(setup);
    const tokens: string[] = [];
    for (const invitation of invitations) tokens.push((await takeSeat(invitation)).body.token);
    const stored = async () =>
      (await db.query<{ data: { state: unknown } }>("SELECT data FROM cardshed_tables WHERE id = $1", [id]))
        .rows[0]!.data;
    const send = (seat: number, revision: unknown, request: unknown) =>
      call(`${path}/requests`, tokens[seat], { revision, request });
    const data = await stored();
    const game = gameFor(data.state);
    return { id, path, tokens, takeSeat, stored, send, game, table: parseTable(game, data) };
  }

  return { call, invited, open };
}
