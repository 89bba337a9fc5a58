import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import { serve } from "@hono/node-server";
import { createApp } from "./app";
import { connect } from "./database";
import { createSchema } from "./store";

const USAGE = "Usage: [DATABASE_URL=postgres://…] npm run server -- [--port N] [--host ADDRESS]";

async function start(): Promise<void> {
  const { port, host } = parseArgs({
    options: { port: { type: "string", default: "8080" }, host: { type: "string", default: "127.0.0.1" } },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port must be from 0 to 65535, not "${port}"`);
  // Node takes an empty host for every address.
  if (host === "") throw new Error("--host must not be empty");

  const url = process.env.DATABASE_URL;
  const db = connect(url);
  await createSchema(db).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot use the database: ${error.message || error.code}`);
  });

  const server = serve({ fetch: createApp(db).fetch, port: Number(port), hostname: host });
  await once(server, "listening");
  const { address, family, port: taken } = server.address() as AddressInfo;
  console.log(`Listening at http://${family === "IPv6" ? `[${address}]` : address}:${taken}`);
  console.log(
    url ? "Tables are kept in PostgreSQL." : "Tables last until Ctrl-C. Set DATABASE_URL to keep them.",
  );
}

await start().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
});
