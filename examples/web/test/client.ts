import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startServer } from "../server/server";
import type { Settings } from "../server/settings";
import { SOCKET_PATH } from "../shared/protocol";

/** A server on a free port, for the length of one test. Its bots and players need not slow down. */
export async function serverWith(settings: Partial<Settings> = {}) {
  const roomsFolder = temporaryFolder();
  const server = await startServer({ port: 0, roomsFolder, botPaceMs: 0, burst: 10_000, ...settings });
  onTestFinished(server.close);
  return server.url;
}

/** The arguments with which Node runs the server's command. */
export const MAIN = ["--import", "tsx", "server/main.ts"];

/** An empty folder, for the length of one test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cardshed-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The server as a process of its own. `kill` gives it no chance to tidy up. */
export async function serverProcess(folder: string, port = "0", fileBlocks = "unlimited") {
  const command = [process.execPath, ...MAIN, "--port", port, "--rooms", folder];
  // Under a limit on the size of files, tsx would fill its cache with broken ones.
  const env = { ...process.env, ...(fileBlocks !== "unlimited" && { TSX_DISABLE_CACHE: "1" }) };
  const child = spawn("sh", ["-c", `ulimit -f ${fileBlocks} && exec "$@"`, "sh", ...command], { env });
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  return { url: String(await once(child.stdout, "data")).match(/http\S+/)[0], kill };
}

/** A bare connection. `ask` sends a request at the latest revision and gives its refusal, and `room` is the latest news. */
export async function dial(url: string, options = {}) {
  const socket = new WebSocket(url.replace("http", "ws") + SOCKET_PATH, options);
  const waiting = [];
  const client = {
    socket,
    room: null,
    seated: null,
    frames: [],
    closed: new Promise((resolve) => socket.on("close", resolve)),
    raw(data) {
      socket.send(data);
      return new Promise((resolve) => waiting.push(resolve));
    },
    async ask(request) {
      // Another connection's move may still be on its way here.
      if (request.type === "move") await caughtUp(client);
      return client.raw(JSON.stringify({ revision: client.room?.snapshot?.revision ?? 0, ...request }));
    },
  };
  socket.on("message", (data) => {
    client.frames.push(String(data));
    const reply = JSON.parse(String(data));
    if (reply.type === "done") waiting.shift()?.(reply.refusal);
    else client[reply.type] = reply;
  });
  await once(socket, "open");
  return client;
}

/** A request to end a turn of Kings Corner. */
export const endTurn = (player) => ({ type: "move", move: { type: "endTurn", player } });

/** A request to take a move back. */
export const UNDO = { type: "move", move: { type: "undo" } };

/** Waits until these connections have heard all that the server has sent them so far. */
export function caughtUp(...clients) {
  return Promise.all(clients.map((client) => client.raw("null")));
}

/** The names of the rooms' files in a folder. */
export function filesIn(folder: string) {
  return readdirSync(folder).filter((name) => name !== "server.pid");
}

/** A request for a room of Kings Corner for two, unless the draft says otherwise. */
export function creating(draft = {}, name = "Host") {
  const usual = { game: "kings-corner", players: 2, length: { deals: 1 } };
  return { type: "create", name, draft: { ...usual, ...draft } };
}

/** A new connection to a room. */
export async function visit(url: string, room: string, token = null) {
  const client = await dial(url);
  await client.ask({ type: "join", room, token });
  return client;
}

/** A room with Host and Guest seated and a spectator, before the deal. */
export async function gather(url: string, draft = {}) {
  const host = await dial(url);
  await host.ask(creating(draft));
  const id = host.seated.room;
  const guest = await visit(url, id);
  await guest.ask({ type: "sit", name: "Guest" });
  return { id, host, guest, spectator: await visit(url, id) };
}
