import { parseArgs } from "node:util";
import { startServer } from "./server";
import { DEFAULTS } from "./settings";

try {
  const { values } = parseArgs({ options: { host: { type: "string" }, port: { type: "string" } } });
  const { host = DEFAULTS.host, port = String(DEFAULTS.port) } = values;
  // Node takes an empty host to mean every interface.
  if (host === "") throw new Error("--host must be a name or an address");
  if (!/^\d+$/.test(port)) throw new Error(`--port must be a number, not "${port}"`);
  const { url } = await startServer({ host, port: Number(port) });
  console.log(`The table is at ${url}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  console.error("Usage: npm start -- [--host ADDRESS] [--port NUMBER]");
  process.exitCode = 1;
}
