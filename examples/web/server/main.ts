import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startServer } from "./server";
import { DEFAULTS } from "./settings";

try {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { host: text, port: text, rooms: text } });
  const { host = DEFAULTS.host, port = String(DEFAULTS.port), rooms = DEFAULTS.roomsFolder } = values;
  // Node takes an empty host to mean every interface.
  if (host === "") throw new Error("--host must be a name or an address");
  if (!/^\d+$/.test(port)) throw new Error(`--port must be a number, not "${port}"`);
  if (rooms === "") throw new Error("--rooms must be a folder");
  // npm runs a script in the package's folder, and names the one in which the command was typed.
  const roomsFolder = resolve(process.env.INIT_CWD ?? ".", rooms);
  const { url } = await startServer({ host, port: Number(port), roomsFolder });
  console.log(`The table is at ${url}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  console.error("Usage: npm start -- [--host ADDRESS] [--port NUMBER] [--rooms FOLDER]");
  process.exitCode = 1;
}
