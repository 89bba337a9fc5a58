import { execFile } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { DEFAULTS } from "../server/settings";
import { creating, dial, gather, MAIN, serverProcess, serverWith, temporaryFolder } from "./client";

test("the command serves the page on loopback, and prints where", async () => {
  const { url } = await serverProcess(temporaryFolder());
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toContain('<div id="root">');
  for (const path of ["/package.json", "/..%2fpackage.json", "/%"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
});

test("no range, and no file that a rebuild has changed, ends the server", async () => {
  const pageFolder = temporaryFolder();
  for (const name of ["index.html", "old.js"]) writeFileSync(join(pageFolder, name), "0123456789");
  const url = await serverWith({ pageFolder });
  const get = (path, headers = {}) => fetch(url + path, { headers });
  for (const range of ["bytes=5-1", "bytes=99-", "bytes=-0"])
    expect((await get("/", { range })).status).toBe(416);
  expect(await (await get("/", { range: "bytes=1-2" })).text()).toBe("12");
  rmSync(join(pageFolder, "old.js"));
  writeFileSync(join(pageFolder, "new.js"), "new");
  expect((await get("/old.js")).status).toBe(404);
  expect(await (await get("/new.js")).text()).toBe("new");
  expect((await get("/")).headers.get("content-security-policy")).toBe("default-src 'self'");
});

test.each(["--port=eighty", "--host=", "--rooms=", "--rooms=package.json", "--colour"])(
  "the command explains the bad flag %s",
  async (flag) => {
    const run = promisify(execFile)(process.execPath, [...MAIN, flag], {
      env: { ...process.env, INIT_CWD: "." },
    });
    await expect(run).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("Usage") });
  },
);

test("a second server on the same folder is refused", async () => {
  const roomsFolder = temporaryFolder();
  await serverProcess(roomsFolder);
  await expect(serverWith({ roomsFolder })).rejects.toThrow(/Another server is using/);
});

test("junk is refused, and the game goes on", async () => {
  const url = await serverWith();
  const { host } = await gather(url);
  await host.ask({ type: "deal" });
  const stranger = await dial(url);
  const requests = [
    null,
    [],
    { type: "constructor" },
    { type: "join", room: "__proto__", token: null },
    { type: "move", revision: 1, move: { type: "play", player: 0, card: "??", to: "toString" } },
    { type: "move" },
    { type: "join", room: "../../package", token: null },
    ...[{ players: 1e9 }, { players: 2.5 }, { game: "snap" }, { house: { decks: 99 } }].map((s) =>
      creating(s),
    ),
    creating({ length: { deals: 0 } }),
  ];
  const deep = `{"type":"move","move":${"[".repeat(1900)}${"]".repeat(1900)}}`;
  for (const junk of ["", "{", Buffer.from([255, 0, 254]), deep, ...requests.map((r) => JSON.stringify(r))]) {
    for (const client of [host, stranger]) expect(await client.raw(junk)).toEqual(expect.any(String));
  }
  stranger.socket.send(Buffer.from([255]), { binary: false });
  expect(await stranger.closed).toBe(1007);
  expect(await host.ask({ type: "move", move: { type: "endTurn", player: 0 } })).toBeNull();
});

test("a message that is too big closes its connection", async () => {
  const client = await dial(await serverWith());
  expect(await client.raw("x".repeat(DEFAULTS.maxMessageBytes))).toMatch(/JSON/);
  client.socket.send("x".repeat(DEFAULTS.maxMessageBytes + 1));
  expect(await client.closed).toBe(1009);
});

test("too many messages close their connection, and no other", async () => {
  const url = await serverWith({ burst: 5, messagesPerSecond: 0 });
  const [noisy, quiet] = [await dial(url), await dial(url)];
  for (let i = 0; i < 20; i++) noisy.raw("{}");
  expect(await noisy.closed).toBe(1008);
  expect(noisy.frames).toHaveLength(5);
  expect(await quiet.ask(creating())).toBeNull();
});

test("rooms are limited, and an empty one makes way in time", async () => {
  const url = await serverWith({ maxRooms: 1, emptyRoomMs: 1 });
  const [first, second] = [await dial(url), await dial(url)];
  await first.ask(creating());
  expect(await first.ask(creating())).toMatch(/in a room already/);
  expect(await second.ask(creating())).toMatch(/full/);
  first.socket.close();
  await expect.poll(() => second.ask(creating())).toBeNull();
});

test("connections are limited", async () => {
  const url = await serverWith({ maxConnections: 1 });
  await dial(url);
  await expect(dial(url)).rejects.toThrow();
});

test("a silent connection is dropped", async () => {
  const client = await dial(await serverWith({ pingMs: 50 }), { autoPong: false });
  expect(await client.closed).toBe(1006);
});

test("a connection that reads none of its replies is dropped", async () => {
  const client = await dial(await serverWith({ maxBacklogBytes: 1000, burst: Infinity }));
  client.socket.pause();
  // The system's own buffers have to fill first. A refusal quotes the type, so each reply is a long one.
  const junk = JSON.stringify({ type: "x".repeat(4000) });
  for (let sent = 0; sent < 20_000 && client.socket.readyState === client.socket.OPEN; sent++) {
    await new Promise((resolve) => client.socket.send(junk, () => setImmediate(resolve)));
  }
  expect(client.socket.readyState).not.toBe(client.socket.OPEN);
});

test("another site's page cannot connect", async () => {
  const url = await serverWith();
  await dial(url, { origin: url });
  for (const origin of ["http://other.example", "null"])
    await expect(dial(url, { origin })).rejects.toThrow("401");
});
