import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryPath } from "../server/replace-file";
import { readRoom } from "../server/room-file";
import {
  creating,
  dial,
  endTurn,
  filesIn,
  gather,
  serverProcess,
  serverWith,
  temporaryFolder,
  visit,
} from "./client";

const fixture = readFileSync(new URL("stored/room-v1.json", import.meta.url), "utf8");
const idOf = (digit) => String(digit).repeat(18);

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function quietErrors() {
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  return errors;
}

test("after SIGKILL and a restart, everyone is in their seat at the same position", async () => {
  const folder = temporaryFolder();
  const first = await serverProcess(folder);
  const lobby = await gather(first.url, { players: 3 });
  const { id, host, guest } = await gather(first.url);
  await host.ask({ type: "deal" });
  await host.ask(endTurn(0));
  await guest.ask(endTurn(1));
  const before = guest.room.snapshot;
  await first.kill();

  const { url } = await serverProcess(folder);
  expect((await visit(url, id, guest.seated.token)).room.snapshot).toEqual(before);
  expect(await (await visit(url, id, host.seated.token)).ask(endTurn(0))).toBeNull();
  expect((await visit(url, lobby.id, lobby.guest.seated.token)).room).toMatchObject({
    seat: 1,
    snapshot: null,
  });
  expect(statSync(join(folder, `${id}.json`)).mode & 0o077).toBe(0);
});

test("a room of version 1 opens, and its bots play on", async () => {
  const folder = folderWith({ [`${idOf(1)}.json`]: fixture });
  const stored = JSON.parse(fixture);

  const host = await visit(await serverWith({ roomsFolder: folder }), idOf(1), stored.seats[0].person.token);
  expect(JSON.parse(host.frames[0])).toMatchObject({
    seat: 0,
    snapshot: {
      names: stored.names,
      moveCount: stored.moves.length,
      emptySeats: [2],
      previous: stored.previous,
      match: { played: 1 },
    },
  });
  await expect.poll(() => host.room.snapshot.moveCount).toBeGreaterThan(stored.moves.length);
});

test("a damaged file costs only its room, is kept, and is not taken for a mistyped link", async () => {
  const errors = quietErrors();
  const changed = (change) => JSON.stringify({ ...JSON.parse(fixture), ...change });
  const changes = [
    { version: 4 },
    { seats: [] },
    { start: {} },
    { earlier: [{}] },
    { moves: [{ player: 0 }] },
  ];
  const damaged = [
    "",
    fixture.slice(0, 500),
    fixture.replace('"greedy"', '"nobody"'),
    ...changes.map(changed),
  ];
  const files = Object.fromEntries([...damaged, fixture].map((text, i) => [`${idOf(i)}.json`, text]));
  const roomsFolder = folderWith({ ...files });
  const url = await serverWith({ roomsFolder });

  const client = await dial(url);
  const joining = (room) => client.ask({ type: "join", room, token: null });
  for (const i of damaged.keys()) expect(await joining(idOf(i))).toMatch(/could not read/);
  expect(await joining(idOf("a"))).toMatch(/no such room/);
  expect(await joining(idOf(damaged.length))).toBeNull();
  expect(errors).toHaveBeenCalledTimes(damaged.length);
  expect(filesIn(roomsFolder)).toEqual(Object.keys(files));
});

test("when a room cannot be written, play goes on and the players are told", async () => {
  quietErrors();
  const roomsFolder = temporaryFolder();
  const { host } = await gather(await serverWith({ roomsFolder }));
  expect(host.room.saved).toBe(true);
  rmSync(roomsFolder, { recursive: true });
  expect(await host.ask({ type: "deal" })).toBeNull();
  expect(host.room.saved).toBe(false);
});

test("an empty room is unloaded, frees its place, and opens again with its unfinished match", async () => {
  const url = await serverWith({ emptyRoomMs: 1, maxRooms: 1 });
  const { id, host, guest, spectator } = await gather(url, { length: { deals: 3 } });
  await host.ask({ type: "deal" });
  await host.ask(endTurn(0));
  const before = host.room.snapshot;
  for (const { socket } of [host, guest, spectator]) socket.close();

  const [other, back] = [await dial(url), await dial(url)];
  await expect.poll(() => other.ask(creating())).toBeNull();
  const rejoin = () => back.ask({ type: "join", room: id, token: host.seated.token });
  expect(await rejoin()).toMatch(/full/);
  other.socket.close();
  await expect.poll(rejoin).toBeNull();
  expect(back.room.snapshot).toEqual(before);
});

test("a file is deleted 30 days after its last visit, unless it cannot be read", async () => {
  quietErrors();
  const ages = [
    [29, fixture],
    [31, '{"version":4}'],
    [31, fixture],
  ];
  const roomsFolder = folderWith(Object.fromEntries(ages.map(([, text], i) => [`${idOf(i)}.json`, text])));
  for (const [i, [days]] of ages.entries()) {
    const then = new Date(Date.now() - days * 24 * 60 * 60_000);
    utimesSync(join(roomsFolder, `${idOf(i)}.json`), then, then);
  }
  const url = await serverWith({ roomsFolder, emptyRoomMs: 10 });
  await expect.poll(() => filesIn(roomsFolder)).toEqual([`${idOf(0)}.json`, `${idOf(1)}.json`]);
  await visit(url, idOf(0));
  expect(Date.now() - statSync(join(roomsFolder, `${idOf(0)}.json`)).mtimeMs).toBeLessThan(24 * 60 * 60_000);
});

test("a room whose file cannot be written stays in memory until it can", async () => {
  const errors = quietErrors();
  const roomsFolder = temporaryFolder();
  const host = await dial(await serverWith({ roomsFolder, emptyRoomMs: 10 }));
  await host.ask(creating());
  rmSync(roomsFolder, { recursive: true });
  host.socket.close();
  await expect
    .poll(() => errors.mock.calls.filter(([text]) => /write room/.test(text)).length)
    .toBeGreaterThan(1);
  mkdirSync(roomsFolder);
  await expect.poll(() => filesIn(roomsFolder)).toEqual([`${host.seated.room}.json`]);
});

test("on a full disk the last good file stays, and the players are told", async () => {
  const name = `${idOf(1)}.json`;
  const folder = folderWith({ [name]: fixture });
  const { url } = await serverProcess(folder, "0", "1");
  const watcher = await visit(url, idOf(1));
  expect(await watcher.ask({ type: "sit", name: "Late" })).toBeNull();
  expect(watcher.room.saved).toBe(false);
  expect(readFileSync(join(folder, name), "utf8")).toBe(fixture);
  expect(filesIn(folder)).toEqual([name]);
});

test("the server starts without deleting anything, and writes over a temporary file that a crash left", async () => {
  const name = `${idOf(1)}.json`;
  const others = { [`${name}.1`]: fixture, [`${idOf(2)}.json.123`]: "{", "notes.txt": "" };
  const roomsFolder = folderWith({ [name]: fixture, [temporaryPath(name)]: "{", ...others });
  const url = await serverWith({ roomsFolder });
  expect(filesIn(roomsFolder)).toHaveLength(5);
  const watcher = await visit(url, idOf(1));
  await watcher.ask({ type: "sit", name: "Late" });
  expect(watcher.room.saved).toBe(true);
  expect(filesIn(roomsFolder)).toEqual([name, ...Object.keys(others)]);
});

test("a file that an editor saved with a byte-order mark and CRLF is the same room", () => {
  const edited = `\uFEFF${fixture.replaceAll("\n", "\r\n")}`;
  const folder = folderWith({ [`${idOf(1)}.json`]: fixture, [`${idOf(2)}.json`]: edited });
  const plain = readRoom(folder, idOf(1));
  // Each reading draws a new seed for the deals to come.
  expect(readRoom(folder, idOf(2))).toMatchObject({
    ...plain,
    sitting: { ...plain.sitting, table: { ...plain.sitting.table, notes: {} } },
  });
});
