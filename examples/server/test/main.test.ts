import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { MAX_BODY_BYTES } from "../src/input";
import { startServer } from "./process";

const folder = mkdtempSync(join(tmpdir(), "cardshed-server-"));
const FLAGS = ["--port", "0", "--data", folder];
let server = await startServer("", FLAGS);
afterAll(async () => {
  await server.kill();
  rmSync(folder, { recursive: true });
});

async function post(path: string, body: object, token?: string) {
  const headers = { Authorization: `Bearer ${token}` };
  return (await fetch(server.url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

const SETUP = JSON.stringify({ game: "palace", players: 2 }, null, 2);

test.each([SETUP, `\uFEFF${SETUP.replaceAll("\n", "\r\n")}`])(
  "with no database it serves on localhost, and takes body %#",
  async (body) => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const opened = await fetch(`${server.url}/tables`, { method: "POST", body });
    expect(opened.status).toBe(201);
    const { id, invitations } = await opened.json();
    const { token } = await post(`/tables/${id}/seats`, {
      invitation: invitations[1],
      retryKey: randomUUID(),
    });
    const seen = await fetch(`${server.url}/tables/${id}`, {
      headers: { authorization: `bearer ${token}` },
    });
    expect(await seen.json()).toMatchObject({ revision: 0, view: { game: "palace", viewer: 1 } });
  },
);

test.each([
  [{ "Content-Length": 1e9 }, 1],
  [{ "Transfer-Encoding": "chunked" }, MAX_BODY_BYTES + 1],
])("a long body with %o is refused before it ends", async (headers, bytes) => {
  const unfinished = request(`${server.url}/tables`, { method: "POST", headers });
  unfinished.write(" ".repeat(bytes));
  const [response] = await once(unfinished, "response");
  expect([response.statusCode, await json(response)]).toMatchObject([413, { code: "too-large" }]);
  unfinished.destroy();
});

test("a table, its tokens and its invitations outlast a process that is killed", async () => {
  const { id, invitations } = await post("/tables", { game: "kings-corner", players: 2 });
  const takeSeat = (seat: number) =>
    post(`/tables/${id}/seats`, { invitation: invitations[seat], retryKey: randomUUID() });
  const { token } = await takeSeat(0);
  const request = { type: "endTurn", player: 0 };
  const { view } = await post(`/tables/${id}/requests`, { revision: 0, request }, token);

  await server.kill();
  server = await startServer("", FLAGS);
  const seen = await fetch(`${server.url}/tables/${id}`, { headers: { Authorization: `Bearer ${token}` } });
  expect(await seen.json()).toMatchObject({ revision: 1, view });
  expect(await takeSeat(1)).toMatchObject({ seat: 1 });
});

test.concurrent.each([
  ["", FLAGS, /^Exit 2: Cannot use the database: another server is using /],
  ["postgres:///cards", FLAGS, /^Exit 2: Give either DATABASE_URL or --data/],
  ["", ["--port", "http"], /^Exit 2: --port must be from 0 to 65535, not "http"\nUsage/],
  ["", ["--host", ""], /^Exit 2: --host must not be empty/],
  [`postgres:///cards?host=${process.cwd()}/test`, [], /^Exit 2: Cannot use the database: connect /],
])("bad start %# says why", async (databaseUrl, flags, message) => {
  await expect(startServer(databaseUrl, flags)).rejects.toThrow(message);
});
