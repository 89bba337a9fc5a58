// What only a real PostgreSQL can show. Each test has a schema of its own.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createConnection, createServer, type Socket } from "node:net";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createApp } from "../src/app";
import { connect } from "../src/database";
import { createSchema } from "../src/store";
import { clientOf } from "./client";

const { DATABASE_URL = "" } = process.env;
const END_TURN = { type: "endTurn", player: 0 };

/** An empty schema, a role of the same name with no rights, and a connection that has every right. */
async function emptySchema() {
  const name = `cardshed_test_${randomBytes(6).toString("hex")}`;
  const admin = new pg.Client(DATABASE_URL);
  await admin.connect();
  await admin.query(
    `CREATE SCHEMA ${name}; SET search_path = ${name}; CREATE ROLE ${name} ROLE CURRENT_USER`,
  );
  onTestFinished(async () => {
    await admin.query("ROLLBACK");
    await admin.query(`DROP SCHEMA ${name} CASCADE; DROP ROLE ${name}`);
    await admin.end();
  });

  /** The app on that schema. `options` are settings for its connections, and `port` is that of a proxy. */
  async function start({ options = "", port = 0, timeoutMs = 5000 } = {}) {
    const url = new URL(DATABASE_URL);
    url.searchParams.set("options", `-c search_path=${name} -c application_name=${name} ${options}`);
    if (port)
      for (const [key, value] of Object.entries({ host: "127.0.0.1", port }))
        url.searchParams.set(key, `${value}`);
    const db = connect(url.href, timeoutMs);
    onTestFinished(db.end);
    await createSchema(db);
    return clientOf(createApp(db, { info: vi.fn(), error: vi.fn() }), db);
  }

  /** How many of the app's statements are waiting for a lock. */
  async function waiting() {
    await admin.query("SELECT pg_stat_clear_snapshot()");
    const sql = "SELECT FROM pg_stat_activity WHERE application_name = $1 AND wait_event_type = 'Lock'";
    return (await admin.query(sql, [name])).rowCount;
  }
  return { name, admin, start, waiting };
}

/** A proxy to the database. `silence` makes its open connections drop all data, without closing them. */
async function proxyTo({ host, port }: pg.Client) {
  const sockets: Socket[] = [];
  const proxy = createServer((client) => {
    const server = createConnection(
      host.startsWith("/") ? { path: `${host}/.s.PGSQL.${port}` } : { host, port },
    );
    client.pipe(server).pipe(client);
    for (const socket of [client, server]) sockets.push(socket.on("error", () => {}));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  const silence = () => {
    for (const socket of sockets) socket.unpipe().resume();
  };
  return { port: (proxy.address() as AddressInfo).port, connections: () => sockets.length / 2, silence };
}

describe.runIf(DATABASE_URL)("on PostgreSQL", () => {
  test("when every connection goes silent, requests fail and the pool recovers", async () => {
    const { admin, start } = await emptySchema();
    const proxy = await proxyTo(admin);
    const { open, call } = await start({ port: proxy.port });
    const { path } = await open();
    const tenAtOnce = async () =>
      (await Promise.all(Array.from({ length: 10 }, () => call(path)))).map(({ status }) => status);
    await tenAtOnce();
    expect(proxy.connections()).toBe(10);

    proxy.silence();
    expect(await tenAtOnce()).toEqual(Array(10).fill(500));
    expect(await tenAtOnce()).toEqual(Array(10).fill(200));
  });

  test("a write that times out is stopped on the server too, and can be sent again", async () => {
    const { admin, start, waiting } = await emptySchema();
    const { send } = await (await start({ timeoutMs: 2000 })).open();
    await admin.query("BEGIN; SELECT FROM cardshed_tables FOR UPDATE");
    expect((await send(0, 0, END_TURN)).status).toBe(500);
    await expect.poll(waiting, { timeout: 10_000 }).toBe(0);
    await admin.query("COMMIT");
    expect((await send(0, 0, END_TURN)).status).toBe(200);
  });

  test("a role with only SELECT, INSERT and UPDATE can serve once the SQL table exists", async () => {
    const { name, admin, start } = await emptySchema();
    const options = `-c role=${name}`;
    await admin.query(`GRANT USAGE ON SCHEMA ${name} TO ${name}`);
    await expect(start({ options })).rejects.toThrow("permission denied for schema");

    await Promise.all([start(), start(), start()]);
    await admin.query(`GRANT SELECT, INSERT, UPDATE ON cardshed_tables TO ${name}`);
    const { send } = await (await start({ options })).open();
    expect((await send(0, 0, END_TURN)).status).toBe(200);
  });

  test.each(["read committed", "repeatable read", "serializable"])(
    "under %s, players who arrange at once are all kept",
    async (level) => {
      const { admin, start, waiting } = await emptySchema();
      const { open } = await start({
        options: `-c default_transaction_isolation=${level.replace(" ", "\\ ")}`,
        timeoutMs: 30_000,
      });
      const { game, table, send } = await open({ game: "palace", players: 3 });

      // The lock holds the writes back until all three have begun.
      await admin.query("BEGIN; SELECT FROM cardshed_tables FOR UPDATE");
      const answers = Promise.all(
        [0, 1, 2].map((seat) => send(seat, 0, game.legalMoves(game.viewFor(table.state, seat))[0])),
      );
      await expect.poll(waiting, { timeout: 20_000 }).toBe(3);
      await admin.query("COMMIT");
      expect((await answers).map(({ body }) => body.revision).sort()).toEqual([1, 2, 3]);
    },
  );
});
