// How long a bot's move takes on a full server: `npm run bench -- [game] [rooms] [seconds]`.
// In each room three experts play with a client that makes its first legal move at once.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { legalMoves } from "cardshed";
import { WebSocket } from "ws";
import { startServer } from "../server/server";
import { type Reply, SOCKET_PATH } from "../shared/protocol";
import { statusOf } from "../shared/sitting";

const WARM_UP_MS = 10_000;
const [game = "palace", rooms = "100", seconds = "60"] = process.argv.slice(2);

const loadBefore = loadavg()[0]!;
const waits: number[] = [];
let substituted = 0;
const changedAt = new Map<string, number>();
const roomsFolder = mkdtempSync(join(tmpdir(), "cardshed-"));
const server = await startServer({
  port: 0,
  roomsFolder,
  onTable(room, sitting) {
    const { moveCount } = statusOf(sitting);
    // Only the seats after the first are bots.
    if (/^[1-9]/.test(sitting.table.moves.split("\n").at(-2) ?? "")) {
      waits.push(performance.now() - changedAt.get(room)!);
      if (sitting.asides.at(-1)?.move === moveCount - 1) substituted++;
    }
    changedAt.set(room, performance.now());
  },
});

function playRoom(): void {
  const socket = new WebSocket(server.url.replace("http", "ws") + SOCKET_PATH);
  const send = (request: object): void => socket.send(JSON.stringify(request));
  socket.on("open", () => {
    send({ type: "create", name: "Host", draft: { game, players: 4, length: { deals: 1 } } });
    for (const seat of [1, 2, 3]) send({ type: "bot", seat, bot: "expert" });
    send({ type: "deal" });
  });
  socket.on("message", (data) => {
    const reply: Reply = JSON.parse(String(data));
    if (reply.type !== "room" || !reply.snapshot) return;
    const [move] = legalMoves(reply.snapshot.view);
    if (reply.snapshot.result) send({ type: "deal" });
    else if (move) send({ type: "move", move, revision: reply.snapshot.revision });
  });
}

for (let i = 0; i < Number(rooms); i++) playRoom();
await setTimeout(WARM_UP_MS);
waits.length = substituted = 0;
const began = process.cpuUsage();
await setTimeout(Number(seconds) * 1000);
const { user, system } = process.cpuUsage(began);
const coresUsed = (user + system) / 1e6 / Number(seconds);
await server.close();
rmSync(roomsFolder, { recursive: true });

waits.sort((a, b) => a - b);
const at = (share: number): string =>
  `${(waits[Math.floor(share * (waits.length - 1))]! / 1000).toFixed(2)} s`;
console.log(
  `${rooms} rooms of ${game}: ${waits.length} moves by bots, ${substituted} of them by the substitute`,
);
console.log(`median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)}`);
console.log(
  `${coresUsed.toFixed(2)} of ${availableParallelism()} cores used, with a load of ${loadBefore.toFixed(2)} before the run`,
);
