import { execFile, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";
import type { Report } from "../../../src/cli/arena/report";

/** The built command. */
export const MAIN = fileURLToPath(new URL("../../../dist/cli/main.js", import.meta.url));

/** The folder of the starter bots. */
export const starters = fileURLToPath(new URL("../../../examples/arena/bots", import.meta.url));

/** The user's: outside the checkout, with no package.json or node_modules, and a name that needs quoting. */
export const folder = realpathSync(mkdtempSync(join(tmpdir(), "my bots-")));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs a program to its end. */
export function run(command: string, args: string[], cwd: string, env = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 };
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

// The command runs on the first `node` in PATH, which need not be the one that runs the tests.
const ARENA = [MAIN, "arena", "--threads=1", "--startup=60000", "--seed=arena"];

/** Runs the arena in the user's folder, on fixed deals. */
export const start = (args: string[], env = {}) => run("node", [...ARENA, ...args], folder, env);

/** The same, left running. */
export const launch = (args: string[]) => spawn("node", [...ARENA, ...args], { cwd: folder });

/** The report of a run that must succeed. */
export async function json(args: string[], env = {}): Promise<Report & { stderr: string }> {
  const { code, stdout, stderr } = await start([...args, "--json"], env);
  expect(code, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

/** The objects in a file of JSON lines in the user's folder. */
export const linesOf = (name: string) =>
  readFileSync(join(folder, name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Writes a file in the user's folder, and gives its name. */
export function write(name: string, source: string) {
  writeFileSync(join(folder, name), source);
  return name;
}

/** The source of a bot file that plays as `greedy` after running some code. */
export const greedyBut = (code: string) => `
  import { palaceBots } from "cardshed/bots";
  export default { name: "mine", choose(view, context) { ${code}; return palaceBots.greedy.choose(view, context); } };`;

/** The source of a Python bot that makes the first legal move. `code` runs on each `message` before its `reply`. */
export const firstMoveBut = (code: string) => `
import json, os, subprocess, sys, time
for line in sys.stdin:
    message = json.loads(line)
    kind = message["type"]
    reply = {"name": "mine"} if kind == "hello" else {"move": message["moves"][0]} if "moves" in message else {}
    ${code.trim().replaceAll(/\n {0,4}/g, "\n    ")}
    print(json.dumps(reply), flush=True)
`;
