// Two server processes share a real PostgreSQL. Clients race, answers go missing, and the processes are killed.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Snapshot } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import type { Either } from "../src/store";
import { startServer } from "./process";

const { DATABASE_URL = "" } = process.env;
const SETUPS = [
  { game: "palace", players: 4, rules: { jumpIn: true } },
  { game: "kings-corner", players: 3, variants: { wildRank: true } },
];
const KILLS = 4;
const ACCEPTED_BETWEEN_KILLS = 20;
const MOVES_PER_TABLE = 40;

/** One move, however often it was sent. */
interface Sent {
  readonly revision: number;
  readonly text: string;
  readonly isArrange: boolean;
  /** The revision that each accepting answer gave. */
  readonly acceptedAs: number[];
  wasCutOff: boolean;
}

/** Checks a table's stored moves against what its clients were told, and counts those that nobody was told of. */
function audit(stored: readonly string[], sent: readonly Sent[]): number {
  const accepted = sent.flatMap((move) => move.acceptedAs.map((at) => ({ ...move, at })));
  expect(new Set(accepted.map(({ at }) => at)).size, "moves accepted as one revision").toBe(accepted.length);
  for (const { at, text, acceptedAs, revision, isArrange } of accepted) {
    expect(stored[at - 1], "an accepted move is lost").toBe(text);
    expect(acceptedAs, "a move counted twice").toHaveLength(1);
    if (!isArrange) expect(at, "a late move counted").toBe(revision + 1);
  }
  const cutOff = sent.filter(({ wasCutOff, acceptedAs }) => wasCutOff && acceptedAs.length === 0);
  for (const [i, text] of stored.entries()) {
    if (accepted.some(({ at }) => at === i + 1)) continue;
    const sender = cutOff.findIndex((move) => move.text === text && (move.revision === i || move.isArrange));
    expect(sender, `nobody sent ${text}`).not.toBe(-1);
    cutOff.splice(sender, 1);
  }
  return stored.length - accepted.length;
}

test.runIf(DATABASE_URL)("no accepted move is lost or counted twice", { timeout: 300_000 }, async () => {
  const db = new pg.Pool({ connectionString: DATABASE_URL });
  const tables = new Map<string, Sent[]>();
  const started: (Awaited<ReturnType<typeof startServer>> & { name: string })[] = [];
  const live: typeof started = [];
  const count = { requests: 0, accepted: 0, stale: 0, cutOff: 0, repeated: 0, kills: 0 };
  let isOver = false;
  onTestFinished(async () => {
    isOver = true;
    await Promise.all(started.map((server) => server.kill()));
    await db.query("DELETE FROM cardshed_tables WHERE id = ANY($1)", [[...tables.keys()]]);
    await db.end();
  });

  async function start() {
    const name = randomUUID();
    const url = new URL(DATABASE_URL);
    url.searchParams.set("application_name", name);
    const server = { ...(await startServer(url.href)), name };
    if (isOver) return server.kill();
    started.push(server);
    live.push(server);
  }

  /** Asks the processes in turn, until one answers. */
  async function call(path: string, init: RequestInit, onCutOff = () => {}) {
    for (;;) {
      const server = live[count.requests++ % live.length]!;
      try {
        const response = await fetch(server.url + path, init);
        return { status: response.status, body: await response.json() };
      } catch (error) {
        if (live.includes(server)) throw error;
        count.cutOff++;
        onCutOff();
      }
    }
  }

  /** Plays one seat. Each seat has two clients, which prefer different moves. */
  async function client(id: string, token: string, preference: number) {
    const headers = { Authorization: `Bearer ${token}` };
    while (!isOver) {
      const seen = await call(`/tables/${id}`, { headers });
      expect(seen.status).toBe(200);
      const { view, revision, finished }: Snapshot<Either> = seen.body;
      if (finished || revision >= MOVES_PER_TABLE) return;
      const game = gameFor(view);
      const moves = game.legalMoves(view);
      const request = moves[preference % moves.length];
      if (!request) {
        await sleep(100);
        continue;
      }
      const isArrange = request.type === "arrange";
      const sent: Sent = {
        revision,
        text: `${request.player} ${game.formatMove(request)}`,
        isArrange,
        acceptedAs: [],
        wasCutOff: false,
      };
      // Every fifth move is sent again, as by a client that never got its answer.
      const copies = tables.get(id)!.push(sent) % 5 === 0 ? 2 : 1;
      count.repeated += copies - 1;
      for (let copy = 0; copy < copies; copy++) {
        const init = { method: "POST", headers, body: JSON.stringify({ revision, request }) };
        const { status, body } = await call(`/tables/${id}/requests`, init, () => {
          sent.wasCutOff = true;
        });
        expect([200, 409], body.message).toContain(status);
        if (status === 200) sent.acceptedAs.push(body.revision);
        count[status === 200 ? "accepted" : "stale"]++;
      }
    }
  }

  async function playSeat(id: string, invitation: string) {
    const init = { method: "POST", body: JSON.stringify({ invitation, retryKey: randomUUID() }) };
    const { status, body } = await call(`/tables/${id}/seats`, init);
    expect(status).toBe(200);
    await Promise.all([0, 1].map((preference) => client(id, body.token, preference)));
  }

  async function playTables(setup: object) {
    while (!isOver) {
      const { status, body } = await call("/tables", { method: "POST", body: JSON.stringify(setup) });
      expect(status).toBe(201);
      tables.set(body.id, []);
      await Promise.all(body.invitations.map((invitation: string) => playSeat(body.id, invitation)));
    }
  }

  /** Waits for a process whose write is first in line for a locked row, and takes it out of service. */
  async function takeBlocked() {
    for (;;) {
      const { rows } = await db.query(
        "SELECT application_name FROM pg_stat_activity WHERE wait_event = 'transactionid'",
      );
      const index = live.findIndex(({ name }) => rows.some((row) => row.application_name === name));
      if (index !== -1) return live.splice(index, 1)[0]!;
      await sleep(10);
    }
  }

  async function killInTurn() {
    for (;;) {
      const next = count.accepted + ACCEPTED_BETWEEN_KILLS;
      while (!isOver && count.accepted < next) await sleep(5);
      if (isOver || count.kills === KILLS) break;
      // Writes that wait for this lock go through after the kill, so that some are stored and never answered.
      const blocker = await db.connect();
      await blocker.query("BEGIN");
      await blocker.query("SELECT FROM cardshed_tables WHERE id = ANY($1) FOR UPDATE", [[...tables.keys()]]);
      await (await takeBlocked()).kill();
      await blocker.query("COMMIT");
      blocker.release();
      count.kills++;
      await start();
    }
    isOver = true;
  }

  await Promise.all([start(), start()]);
  await Promise.all([killInTurn(), ...[...SETUPS, ...SETUPS].map(playTables)]);

  let storedUnanswered = 0;
  for (const [id, sent] of tables) {
    const { rows } = await db.query("SELECT revision, data FROM cardshed_tables WHERE id = $1", [id]);
    const stored = rows[0].data.moves.split("\n").slice(0, -1);
    expect(rows[0].revision).toBe(stored.length);
    storedUnanswered += audit(stored, sent);
  }
  const conflicts = started
    .flatMap(({ lines }) => lines)
    .filter((line) => line.startsWith("Conflict")).length;
  const { server_version } = (await db.query("SHOW server_version")).rows[0];
  console.log(JSON.stringify({ server_version, tables: tables.size, ...count, conflicts, storedUnanswered }));
  // A run in which nothing collided, or no answer was lost, would prove nothing.
  expect(Math.min(conflicts, storedUnanswered)).toBeGreaterThan(0);
});
