import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { gameById, seatsToAsk } from "cardshed";
import { formatSetup, snapshotFor, submit } from "cardshed/table";
import { describeVariants, gameFor } from "cardshed/variants";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { createApp } from "../src/app";
import { MAX_BODY_BYTES } from "../src/input";
import { createSchema } from "../src/store";
import { clientOf } from "./client";

const db = new PGlite();
const log = { info: vi.fn(), error: vi.fn() };
const app = createApp(db, log);
beforeAll(() => createSchema(db));
beforeEach(() => void vi.clearAllMocks());
afterAll(() => db.close());

const { call, open, invited } = clientOf(app, db);
const everyRow = async () => (await db.query("SELECT * FROM cardshed_tables ORDER BY id")).rows;
const END_TURN = { type: "endTurn", player: 0 };

describe("playing", () => {
  test.each([
    {
      game: "palace",
      rules: { jokers: 2, jumpIn: true },
      variants: { attack: { victim: "chosen" }, runs: true },
    },
    { game: "kings-corner", rules: { handSize: 5 }, variants: { wildRank: true } },
  ])("a match of $game gives the same snapshots as a table kept in memory", async (setup) => {
    const opened = await open({ ...setup, players: 3, match: { deals: 2 } });
    const { game, send, path, tokens } = opened;
    let { table } = opened;
    expect(table.state).toMatchObject({ game: setup.game, rules: setup.rules });
    expect(table.state.variants).toEqual(Object.keys(setup.variants));

    while (!table.match.over) {
      const { state, revision } = table;
      const seat = seatsToAsk(game, state)[0] ?? 0;
      const moves = game.legalMoves(game.viewFor(state, seat));
      // Resignations keep a deal short.
      const turn = revision % 30 === 29 ? { type: "resign" } : moves[revision % moves.length];
      const request = state.ending ? { type: "nextDeal" } : turn;
      const answer = submit(game, table, seat, request, { revision });
      if (!answer.ok) throw new Error(answer.message);
      table = answer.table;
      expect(await send(seat, revision, request)).toEqual({
        status: 200,
        body: snapshotFor(game, table, seat, { since: revision }),
      });
    }
    expect(table.deals).toHaveLength(2);
    expect((await call(path, tokens[1])).body).toEqual(snapshotFor(game, table, 1));
  });

  test.each(["palace", "kings-corner"])("every variant of %s comes back from jsonb", async (id) => {
    const names = describeVariants(gameById(id)).map(({ name }) => name);
    expect(names.length).toBeGreaterThan(1);
    const rules = id === "palace" ? { jokers: 2 } : {};
    for (const name of names) {
      const { path } = await open({ game: id, players: 4, rules, variants: { [name]: true } });
      expect((await call(path)).body.view.variants).toEqual([name]);
    }
  });

  test("a table opens from a setup's text", async () => {
    const text = formatSetup({
      game: "palace",
      players: 3,
      rules: { jokers: 2 },
      variants: { attack: true },
    });
    const { table, tokens } = await open(JSON.stringify(text));
    expect(tokens).toHaveLength(3);
    expect(table.state).toMatchObject({ rules: { jokers: 2 }, variants: ["attack"] });
  });

  test("since gives only the later events", async () => {
    const { path, send } = await open();
    const { events } = (await send(0, 0, END_TURN)).body;
    expect(events).not.toEqual([]);
    expect((await call(`${path}?since=0`)).body).toMatchObject({
      restart: false,
      events: events.map(() => ({})),
    });
    expect((await call(`${path}?since=1`)).body).toMatchObject({ restart: false, events: [] });
  });
});

describe("seats", () => {
  test("a token shows its own seat, and no token a spectator's", async () => {
    const { game, table, path, tokens } = await open();
    for (const seat of [0, 1])
      expect((await call(path, tokens[seat])).body).toEqual(snapshotFor(game, table, seat));
    expect((await call(`${path}?seat=0`)).body).toEqual(snapshotFor(game, table, null));
    expect((await app.request(path)).headers.get("Cache-Control")).toBe("no-store");
  });

  test("nobody moves for another seat", async () => {
    const { path, send, stored, table } = await open();
    const elsewhere = (await open()).tokens[0];
    const body = { revision: 0, request: END_TURN };
    expect(await call(`${path}/requests`, undefined, body)).toMatchObject({
      status: 401,
      body: { code: "no-token" },
    });
    for (const token of [elsewhere, "0", ""]) {
      const wrong = { status: 401, body: { code: "wrong-token" } };
      expect(await call(`${path}/requests`, token, body)).toMatchObject(wrong);
      expect(await call(path, token)).toMatchObject(wrong);
    }
    for (const request of [END_TURN, { type: "resign", player: 0 }])
      expect(await send(1, 0, request)).toMatchObject({ status: 422, body: { code: "not-your-turn" } });
    expect(await stored()).toEqual(table);
  });

  test("tokens and invitations are not stored", async () => {
    const { id, tokens } = await open();
    const { invitations } = await invited();
    const rows = JSON.stringify(await everyRow());
    expect(rows).toContain(id);
    for (const secret of [...tokens, ...invitations]) expect(rows).not.toContain(secret);
  });
});

describe("invitations", () => {
  const used = { status: 403, body: { code: "wrong-invitation" } };

  test("whoever opens a table gets nothing that shows a hand", async () => {
    const { body } = await call("/tables", undefined, { game: "palace", players: 2 });
    expect(body).toEqual({ id: expect.any(String), invitations: [expect.any(String), expect.any(String)] });
    expect((await call(`/tables/${body.id}`, body.invitations[0])).body.code).toBe("wrong-token");
  });

  test("each gives its own seat, once", async () => {
    const { path, invitations, takeSeat } = await invited();
    const { body } = await takeSeat(` ${invitations[1]}\n`);
    expect(body).toEqual({ seat: 1, token: expect.any(String) });
    expect(await takeSeat(invitations[1])).toMatchObject(used);
    expect(await takeSeat(body.token)).toMatchObject(used);
    expect(await takeSeat((await invited()).invitations[0])).toMatchObject(used);
    expect((await call(path, body.token)).body.view.viewer).toBe(1);
  });

  test("of several who use one at once, one gets the seat", async () => {
    const { invitations, takeSeat } = await invited();
    const answers = await Promise.all([1, 2, 3].map(() => takeSeat(invitations[0])));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
    expect(log.info).toHaveBeenCalled();
  });

  test("a client that lost the answer gets the same token with the same retryKey", async () => {
    const { invitations, takeSeat } = await invited();
    const retryKey = randomUUID();
    const first = await takeSeat(invitations[0], retryKey);
    expect(first.status).toBe(200);
    expect(await takeSeat(invitations[0], retryKey)).toEqual(first);
  });

  test("a retryKey that is no UUID is refused, and the invitation still works", async () => {
    const { invitations, takeSeat } = await invited();
    expect(await takeSeat(invitations[0], "1")).toMatchObject({ status: 400, body: { path: "retryKey" } });
    expect((await takeSeat(invitations[0])).status).toBe(200);
  });

  test("a move and a seat that is taken at the same moment are both kept", async () => {
    const { path, invitations, takeSeat } = await invited();
    const { token } = (await takeSeat(invitations[0])).body;
    const [second] = await Promise.all([
      takeSeat(invitations[1]),
      call(`${path}/requests`, token, { revision: 0, request: END_TURN }),
    ]);
    expect(log.info).toHaveBeenCalled();
    expect((await call(path, second.body.token)).body).toMatchObject({ revision: 1, view: { viewer: 1 } });
  });
});

describe("leaving and joining", () => {
  const setup = { game: "kings-corner", players: 3, match: { deals: 3 } };

  test("a leaver can neither see nor play the cards of whoever takes the seat next", async () => {
    const { path, tokens, send, takeSeat } = await open(setup);
    const left = await send(2, 0, { type: "leave" });
    expect(left.body).toMatchObject({
      emptySeats: [2],
      view: { viewer: null },
      events: [{ type: "resigned" }],
    });
    const refused = { status: 401, body: { code: "wrong-token" } };
    expect(await send(2, 1, { type: "join" })).toMatchObject(refused);
    expect(await call(`${path}/invitations`, tokens[2], { seat: 2 })).toMatchObject(refused);

    const { invitation } = (await call(`${path}/invitations`, tokens[0], { seat: 2 })).body;
    const { seat, token } = (await takeSeat(invitation)).body;
    expect(seat).toBe(2);
    expect((await call(path, token)).body).toMatchObject({ revision: 2, emptySeats: [], view: { hand: [] } });
    await send(1, 2, { type: "resign" });
    await send(0, 3, { type: "nextDeal" });
    expect((await call(path, token)).body.view.hand.length).toBeGreaterThan(0);

    expect(await call(path, tokens[2])).toMatchObject(refused);
    expect(await send(2, 4, { type: "resign" })).toMatchObject(refused);
  });

  test("a leaver's own invitation and retryKey do not give the seat back", async () => {
    const { path, invitations, takeSeat } = await invited(setup);
    const retryKey = randomUUID();
    const { token } = (await takeSeat(invitations[0], retryKey)).body;
    await call(`${path}/requests`, token, { revision: 0, request: { type: "leave" } });
    expect((await takeSeat(invitations[0], retryKey)).status).toBe(403);
  });

  test("a table can open with a spare seat, which its invitation fills once", async () => {
    const { path, invitations, takeSeat } = await invited({ ...setup, emptySeats: [1] });
    expect((await call(path)).body.emptySeats).toEqual([1]);
    const retryKey = randomUUID();
    for (const _ of ["first", "retry"]) expect((await takeSeat(invitations[1], retryKey)).body.seat).toBe(1);
    expect((await call(path)).body).toMatchObject({ revision: 1, emptySeats: [] });
  });

  test("only a player can invite, only to an empty seat, and the new invitation replaces the old", async () => {
    const { path, invitations, takeSeat } = await invited({ ...setup, emptySeats: [1] });
    const { token } = (await takeSeat(invitations[0])).body;
    const invite = (seat: number, as?: string) => call(`${path}/invitations`, as, { seat });
    expect((await invite(1)).body.code).toBe("no-token");
    for (const seat of [0, 2, 3]) expect((await invite(seat, token)).body.code).toBe("seat-not-empty");
    const { invitation } = (await invite(1, token)).body;
    expect((await takeSeat(invitations[1])).status).toBe(403);
    expect((await takeSeat(invitation)).body.seat).toBe(1);
  });
});

describe("a row that 1.2.0 stored", () => {
  const lines = readFileSync("test/stored/rows-1.2.0.jsonl", "utf8").trim().split("\n");

  test.each(lines.map((line) => JSON.parse(line)))(
    "$name: opens with its tokens, and plays on",
    async (old) => {
      const { id, token_hashes, data, revision } = old.row;
      await db.query("INSERT INTO cardshed_tables VALUES ($1, $2, $3)", [id, token_hashes, data]);
      const path = `/tables/${id}`;
      const everySeat = () =>
        Promise.all(old.tokens.map(async (token: string) => (await call(path, token)).body));

      const seen = await everySeat();
      expect(seen.map(({ view }) => view.hand)).toEqual(old.hands);
      expect(seen[0]).toMatchObject({ revision, moveCount: old.moveCount, match: { totals: old.totals } });
      expect(
        (await call(`${path}/seats`, undefined, { invitation: old.tokens[0], retryKey: randomUUID() }))
          .status,
      ).toBe(403);

      const game = gameFor(seen[0].view);
      const [seat = 0] = game.toAct(seen[0].view);
      const request = game.legalMoves(seen[seat].view)[0] ?? { type: "nextDeal" };
      expect((await call(`${path}/requests`, old.tokens[seat], { revision, request })).status).toBe(200);
      expect(await everySeat()).toMatchObject(
        seen.map((_, viewer) => ({ revision: revision + 1, view: { viewer } })),
      );
    },
  );
});

describe("requests at the same moment", () => {
  test("copies of one request count once", async () => {
    const { send, stored } = await open();
    const answers = await Promise.all([1, 2, 3].map(() => send(0, 0, END_TURN)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(log.info).toHaveBeenCalled();
    expect(await stored()).toMatchObject({ revision: 1 });
    expect((await send(0, 0, END_TURN)).body).toMatchObject({ code: "stale", reason: { kind: "stale" } });
  });

  test("four seats that arrange at once are all kept", async () => {
    const { game, table, send, stored } = await open({ game: "palace", players: 4 });
    const answers = await Promise.all(
      [0, 1, 2, 3].map((seat) => send(seat, 0, game.legalMoves(game.viewFor(table.state, seat))[0])),
    );
    expect(answers.map(({ body }) => body.revision).sort()).toEqual([1, 2, 3, 4]);
    expect(log.info).toHaveBeenCalled();
    expect(await stored()).toMatchObject({ revision: 4 });
  });

  test("the handler in docs/server.md keeps every seat's move, once", async () => {
    const blocks = readFileSync("../../docs/server.md", "utf8").split(/^```\w*$/m);
    mkdirSync("dist", { recursive: true });
    onTestFinished(() => rmSync("dist", { recursive: true }));
    writeFileSync("dist/handler.ts", blocks.find((block) => block.includes("function handle("))!);
    const { schema, handle } = await import(resolve("dist/handler.ts"));

    const { game, table } = await open({ game: "palace", players: 2 });
    await db.query(schema);
    await db.query("INSERT INTO tables VALUES ('one', $1)", [table]);
    const answers = await Promise.all(
      [0, 0, 1].map((seat) =>
        handle(db, "one", seat, 0, game.legalMoves(game.viewFor(table.state, seat))[0]),
      ),
    );
    expect(answers.map(({ code, revision }) => code ?? revision).sort()).toEqual([1, 2, "stale"]);
    expect((await db.query("SELECT revision FROM tables")).rows).toEqual([{ revision: 2 }]);
  });
});

describe("bad input", () => {
  const good = { game: "palace", players: 2 };
  const nested = `${"[".repeat(8000)}${"]".repeat(8000)}`;

  test.each([
    ["", "invalid-json", /not JSON/],
    ["{game: palace}", "invalid-json", /not JSON/],
    ["null", "invalid-request", /The body must be an object/],
    [{ ...good, emptySeats: ["1"] }, "invalid-request", /emptySeats.0 must be a seat's number/],
    [{ players: 2 }, "invalid-options", /game must be "palace" or "kings-corner"/],
    ['"snap_players.2"', "invalid-options", /game must be "palace" or "kings-corner"/],
    [{ ...good, seed: 1 }, "invalid-options", /seed/],
    [{ ...good, players: "2" }, "invalid-options", /players/i],
    [{ ...good, players: 12 }, "invalid-options", /12 players/],
    [{ ...good, rules: { joker: 2 } }, "invalid-options", /joker/],
    [{ ...good, variants: { wildRank: true } }, "invalid-options", /wildRank/],
    [{ ...good, match: { deals: 201 } }, "invalid-options", /200/],
    [{ ...good, emptySeats: [1] }, "invalid-options", /emptySeats/],
    [{ ...good, players: 3, emptySeats: [3] }, "invalid-options", /emptySeats/],
    ...["players", "rules", "variants", "match"].map((field): [string, string, RegExp] => [
      `{"game":"palace","players":2,"${field}":{"target":${nested}}}`,
      "invalid-options",
      field === "players" ? /players/i : /target/,
    ]),
  ])("new table %# is refused", async (body, code, message) => {
    const before = await everyRow();
    expect(await call("/tables", undefined, body)).toMatchObject({
      status: 400,
      body: { ok: false, code, message: expect.stringMatching(message) },
    });
    expect(await everyRow()).toEqual(before);
  });

  test.each([
    [{ request: END_TURN }, 400, "invalid-request"],
    [{ revision: 0 }, 400, "invalid-request"],
    [{ revision: 0, request: END_TURN, seat: 0 }, 400, "invalid-request"],
    [{ revision: null, request: END_TURN }, 422, "malformed-move"],
    [{ revision: "0", request: END_TURN }, 422, "malformed-move"],
    [{ revision: 1e15, request: END_TURN }, 409, "stale"],
    [{ revision: 0, request: { type: "\u0000" } }, 422, "malformed-move"],
    [{ revision: 0, request: { type: "nextDeal" } }, 422, "wrong-phase"],
    [`{"revision":0,"request":${nested}}`, 422, "malformed-move"],
  ])("request %# is refused", async (body, status, code) => {
    const { path, tokens, stored, table } = await open();
    expect(await call(`${path}/requests`, tokens[0], body)).toMatchObject({
      status,
      body: { ok: false, code },
    });
    expect(await stored()).toEqual(table);
  });

  test.each([
    [`/tables/${randomUUID()}`, 404, "no-such-table"],
    ["/tables/1'%00", 404, "no-such-table"],
    ["/tables/1?since=-1", 400, "invalid-request"],
    ["/", 404, "no-such-route"],
  ])("URL %# is refused", async (path, status, code) => {
    expect(await call(path)).toMatchObject({ status, body: { ok: false, code } });
  });

  test("a setup's faults are all listed, each with its path", async () => {
    const { body } = await call("/tables", undefined, { ...good, rules: { decks: 0 }, match: { deals: 0 } });
    expect(body).toMatchObject({
      path: "rules.decks",
      issues: [{ path: "rules.decks" }, { path: "match.deals" }],
    });
  });

  test("a body may reach the limit, but not pass it", async () => {
    const padded = (bytes: number) => call("/tables", undefined, JSON.stringify(good).padEnd(bytes));
    expect((await padded(MAX_BODY_BYTES)).status).toBe(201);
    expect(await padded(MAX_BODY_BYTES + 1)).toMatchObject({ status: 413, body: { code: "too-large" } });
  });

  test("a damaged table is the server's fault, and only the log says why", async () => {
    const { id, path } = await open();
    await db.query(`UPDATE cardshed_tables SET data = data || '{"moves":"nonsense\\n"}' WHERE id = $1`, [id]);
    expect(await call(path)).toEqual({
      status: 500,
      body: { ok: false, code: "server-error", message: "The server failed; its log says why" },
    });
    expect(log.error).toHaveBeenCalledWith(expect.objectContaining({ code: "invalid-state" }));
  });
});
