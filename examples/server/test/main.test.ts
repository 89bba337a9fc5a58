import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { MAX_BODY_BYTES } from "../src/input";
import { startServer } from "./process";

const server = await startServer("");
afterAll(server.kill);

const SETUP = JSON.stringify({ game: "palace", players: 2 }, null, 2);

test.each([SETUP, `\uFEFF${SETUP.replaceAll("\n", "\r\n")}`])(
  "with no database it serves on localhost, and takes body %#",
  async (body) => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const opened = await fetch(`${server.url}/tables`, { method: "POST", body });
    expect(opened.status).toBe(201);
    const { id, tokens } = await opened.json();
    const seen = await fetch(`${server.url}/tables/${id}`, {
      headers: { authorization: `bearer ${tokens[1]}` },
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

test.each([
  ["", ["--port", "http"], /^Exit 2: --port must be from 0 to 65535, not "http"\nUsage/],
  ["", ["--host", ""], /^Exit 2: --host must not be empty/],
  [`postgres:///cards?host=${process.cwd()}/test`, [], /^Exit 2: Cannot use the database: connect /],
])("bad start %# says why", async (databaseUrl, flags, message) => {
  await expect(startServer(databaseUrl, flags)).rejects.toThrow(message);
});
