import { CardshedError, gameById } from "cardshed";
import { openTable, snapshotFor, submit, type Table, type TableOptions } from "cardshed/table";
import { type ChosenVariants, gameWith } from "cardshed/variants";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import * as v from "valibot";
import type { Database } from "./database";
import { checked, jsonOf, MAX_BODY_BYTES, NewTable, refuse, SeatRequest, SnapshotQuery } from "./input";
import { type Either, type Found, find, insert, replace } from "./store";

const TableId = v.pipe(v.string(), v.uuid());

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

/** The table in the URL, and the seat of the bearer token. A request without a token is a spectator's. */
async function tableOf(db: Database, c: Context): Promise<Found> {
  const id = c.req.param("id");
  const authorization = c.req.header("Authorization");
  const token = authorization?.replace(/^Bearer +/i, "") ?? "";
  const found = v.is(TableId, id) ? await find(db, id, token) : undefined;
  if (!found) refuse(404, "no-such-table", "There is no table with this id");
  if (authorization !== undefined && found.seat === null)
    refuse(401, "wrong-token", 'Authorization must be "Bearer" and the token of a seat at this table');
  return found;
}

/** The routes. They keep nothing between requests, so any number of processes can share `db`. */
export function createApp(db: Database, log: Pick<Console, "info" | "error"> = console): Hono {
  const app = new Hono();

  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: () => refuse(413, "too-large", `The body must be at most ${MAX_BODY_BYTES} bytes`),
    }),
  );

  app.post("/tables", async (c) => c.json(await insert(db, tableFrom(await jsonOf(c))), 201));

  app.get("/tables/:id", async (c) => {
    const { since } = checked(SnapshotQuery, c.req.query());
    const { game, table, seat } = await tableOf(db, c);
    c.header("Cache-Control", "no-store");
    return c.json(snapshotFor(game, table, seat, { since }));
  });

  app.post("/tables/:id/requests", async (c) => {
    const id = c.req.param("id");
    const { revision, request } = checked(SeatRequest, await jsonOf(c));
    // This ends: each conflict is another request's success, and a deal has only so many.
    for (;;) {
      const { game, table, seat } = await tableOf(db, c);
      if (seat === null) refuse(401, "no-token", "A request needs a seat's token, as Authorization: Bearer");
      const answer = submit(game, table, seat, request, { revision });
      if (!answer.ok) return c.json(answer, answer.code === "stale" ? 409 : 422);
      if (await replace(db, id, table.revision, answer.table))
        return c.json(snapshotFor(game, answer.table, seat, { since: revision }));
      log.info(`Conflict at revision ${table.revision} of ${id}; trying again`);
    }
  });

  app.notFound((c) => {
    const message = "The routes are POST /tables, GET /tables/:id and POST /tables/:id/requests";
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
