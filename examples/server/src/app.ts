import { snapshotFor } from "cardshed/table";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import * as v from "valibot";
import { type Change, invite, open, play, takeSeat } from "./actions";
import type { Database } from "./database";
import {
  checked,
  jsonOf,
  MAX_BODY_BYTES,
  NewInvitation,
  NewTable,
  refuse,
  SeatRequest,
  SnapshotQuery,
  TakeSeat,
} from "./input";
import { tokenHash } from "./secrets";
import { find, insert, type Row, replace } from "./store";

const TableId = v.pipe(v.string(), v.uuid());

/** The seat that the request's bearer token belongs to. */
function seatOf(c: Context, { hashes }: Row): number {
  const authorization = c.req.header("Authorization");
  if (authorization === undefined)
    refuse(401, "no-token", "This request needs a seat's token, as Authorization: Bearer");
  const seat = hashes.indexOf(tokenHash(authorization.replace(/^Bearer +/i, "")));
  if (seat === -1)
    refuse(401, "wrong-token", 'Authorization must be "Bearer" and the token of a seat at this table');
  return seat;
}

/** The routes. They keep nothing between requests, so any number of processes can share `db`. */
export function createApp(db: Database, log: Pick<Console, "info" | "error"> = console): Hono {
  /** The row of the table in the URL. */
  async function rowOf(c: Context): Promise<Row> {
    const id = c.req.param("id");
    const row = v.is(TableId, id) ? await find(db, id) : undefined;
    return row ?? refuse(404, "no-such-table", "There is no table with this id");
  }

  /** Reads the row, changes it and answers. If another request wrote first, it starts again from the newer row. */
  async function update(c: Context, act: (row: Row) => Change): Promise<Response> {
    for (;;) {
      const row = await rowOf(c);
      const change = act(row);
      if (await replace(db, row, change)) return c.json(change.answer);
      log.info(`Conflict at revision ${row.table.revision} of ${row.id}; trying again`);
    }
  }

  const app = new Hono();

  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: () => refuse(413, "too-large", `The body must be at most ${MAX_BODY_BYTES} bytes`),
    }),
  );

  app.post("/tables", async (c) => {
    const { setup, emptySeats } = checked(NewTable, await jsonOf(c));
    const opened = open(setup, emptySeats);
    return c.json({ id: await insert(db, opened), ...opened.answer }, 201);
  });

  app.post("/tables/:id/seats", async (c) => {
    const { invitation, retryKey } = checked(TakeSeat, await jsonOf(c));
    return update(c, (row) => takeSeat(row, invitation, retryKey));
  });

  app.get("/tables/:id", async (c) => {
    const { since } = checked(SnapshotQuery, c.req.query());
    const row = await rowOf(c);
    const viewer = c.req.header("Authorization") === undefined ? null : seatOf(c, row);
    c.header("Cache-Control", "no-store");
    return c.json(snapshotFor(row.game, row.table, viewer, { since }));
  });

  app.post("/tables/:id/requests", async (c) => {
    const { revision, request } = checked(SeatRequest, await jsonOf(c));
    return update(c, (row) => play(row, seatOf(c, row), revision, request));
  });

  app.post("/tables/:id/invitations", async (c) => {
    const { seat } = checked(NewInvitation, await jsonOf(c));
    return update(c, (row) => {
      // Any player at the table may invite, and nobody else.
      seatOf(c, row);
      return invite(row, seat);
    });
  });

  app.notFound((c) => {
    const routes = app.routes.filter(({ method }) => method !== "ALL");
    const message = `The routes are ${routes.map(({ method, path }) => `${method} ${path}`).join(", ")}`;
    return c.json({ ok: false, code: "no-such-route", message }, 404);
  });

  app.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    // The message of a damaged table can name hidden cards, so only the log gets it.
    log.error(error);
    return c.json({ ok: false, code: "server-error", message: "The server failed; its log says why" }, 500);
  });

  return app;
}
