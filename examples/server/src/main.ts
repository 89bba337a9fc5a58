import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "@hono/node-server";
import { createApp } from "./app";
import { connect, type Database } from "./database";
import { openPglite } from "./pglite";
import { createSchema } from "./store";

const USAGE =
  "Usage: [DATABASE_URL=postgres://…] npm run server -- [--port N] [--host ADDRESS] [--data FOLDER]";
const DEFAULT_FOLDER = fileURLToPath(new URL("../data", import.meta.url));

async function openDatabase(url: string | undefined, folder: string): Promise<Database> {
  const db = url ? connect(url) : await openPglite(folder);
  await createSchema(db);
  return db;
}

async function start(): Promise<void> {
  const { port, host, data } = parseArgs({
    options: {
      port: { type: "string", default: "8080" },
      host: { type: "string", default: "127.0.0.1" },
      data: { type: "string" },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port must be from 0 to 65535, not "${port}"`);
  // Node takes an empty host for every address.
  if (host === "") throw new Error("--host must not be empty");
  if (data === "") throw new Error("--data must not be empty");
  const url = process.env.DATABASE_URL;
  if (url && data) throw new Error("Give either DATABASE_URL or --data, not both");

  // npm runs this in the example's folder, and keeps the one that it was started from in INIT_CWD.
  const folder = resolve(process.env.INIT_CWD ?? "", data ?? DEFAULT_FOLDER);
  const db = await openDatabase(url, folder).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot use the database: ${error.message || error.code}`);
  });

  const server = serve({ fetch: createApp(db).fetch, port: Number(port), hostname: host });
  await once(server, "listening");
  const { address, family, port: taken } = server.address() as AddressInfo;
  console.log(`Listening at http://${family === "IPv6" ? `[${address}]` : address}:${taken}`);
  console.log(`Tables are kept in ${url ? "PostgreSQL" : folder}`);
}

await start().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
});
