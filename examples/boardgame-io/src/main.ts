import { parseArgs } from "node:util";
import { kingsCorner, palace } from "cardshed";
import { kingsCornerBots, palaceBots } from "cardshed/bots";
import { toBoardGame } from "./adapter";
import { boardFiles } from "./board/files";
import { demo } from "./demo";
import { type Running, serve } from "./server";

const USAGE = "Usage: npm run boardgame-io -- [--serve] [--port N]";

async function start(): Promise<{ server: Running; stay: boolean }> {
  const { values } = parseArgs({
    options: { serve: { type: "boolean", default: false }, port: { type: "string" } },
  });
  const port = values.port ?? (values.serve ? "8000" : "0");
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port must be from 0 to 65535, not "${port}"`);
  return {
    server: await serve([toBoardGame(palace), toBoardGame(kingsCorner)], Number(port), {
      files: values.serve ? await boardFiles() : {},
    }),
    stay: values.serve,
  };
}

const { server, stay } = await start().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
});

if (stay) {
  console.log(`Play at ${server.url}/\nThe lobby is at ${server.url}/games. Ctrl-C stops the server.`);
} else {
  await demo(server.url, palace, [palaceBots.greedy, palaceBots.firebug, palaceBots.hunter]);
  await demo(server.url, kingsCorner, [kingsCornerBots.greedy, kingsCornerBots.beginner]);
  await server.close();
}
