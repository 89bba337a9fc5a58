import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { kingsCorner, type Palace, palace } from "cardshed";
import { type Bot, kingsCornerBots, palaceBots, randomBot, tournament } from "cardshed/bots";
import { afterAll, describe, expect, test } from "vitest";
import starter from "../bots/starter";
import type { Report } from "../src/report";

const arena = fileURLToPath(new URL("..", import.meta.url));
// Outside the checkout, with no package.json or node_modules, and a name that needs quoting.
const folder = realpathSync(mkdtempSync(join(tmpdir(), "my bots-")));
afterAll(() => rmSync(folder, { recursive: true }));

function run(command: string, args: string[], cwd: string, env = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1e8 };
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** As `npm start` from the user's folder, without waiting for npm. */
const start = (args: string[], env = {}) =>
  run(process.execPath, ["--import=tsx", "src/main.ts", "--threads=1", ...args], arena, {
    INIT_CWD: folder,
    ...env,
  });

function write(name: string, source: string) {
  writeFileSync(join(folder, name), source);
  return name;
}

async function json(args: string[], env = {}): Promise<Report & { stderr: string }> {
  const { code, stdout, stderr } = await start([...args, "--json"], env);
  expect(code, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

/** The source of a bot that plays as `greedy` after running some code. */
const greedyBut = (code: string) => `
  import { palaceBots } from "cardshed/bots";
  export default { name: "mine", choose(view, context) { ${code}; return palaceBots.greedy.choose(view, context); } };`;

// These two wait without working, so they go first and the others run meanwhile.
describe.concurrent("a bot that stalls outside its moves", () => {
  test("is refused if it hangs on import", async () => {
    const { code, stderr } = await start([write("asleep.mjs", "await new Promise(() => {});")]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/asleep.mjs did not load within 10000 ms/);
  });

  test("forfeits a game if it blocks its thread", async () => {
    const block = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)";
    const source = `import { existsSync, writeFileSync } from "node:fs";
      ${greedyBut(`if (!existsSync(mark)) { writeFileSync(mark, ""); block(); }`)}
      const mark = new URL("mark", import.meta.url);
      const block = () => setImmediate(() => ${block});`;
    const { faults, results } = await json([write("blocker.mjs", source), "--deals=2"]);
    expect(faults.map(({ message }) => message)).toEqual(["blocked its thread between moves for 10000 ms"]);
    expect(results).toHaveLength(2);
  });
});

describe.concurrent("a run", () => {
  test("plays the starter bot when given no file, and prints a table", async () => {
    const { stdout, stderr } = await start(["--deals=4"]);
    expect(stdout).toMatch(
      /bot +win rate +95% interval.*\nstarter +[\d.]+% +[\d.]+% – [\d.]+% +[\d.]+ +0\ngreedy/,
    );
    expect(stderr).toBe("");
  });

  test("gives what one tournament gives, on any number of threads", async () => {
    copyFileSync(join(arena, "bots/starter.ts"), join(folder, "copy.ts"));
    const args = ["copy.ts", "--game=kings-corner", "--opponents=beginner,random", "--deals=7", "--seed=s"];
    args.push("--first-deal=5", "--preset=bicycle", '--rules={"handSize":5}');
    const [one, three] = await Promise.all([json(args), json([...args, "--threads=3"])]);
    const bots = [starter as never, kingsCornerBots.beginner, randomBot];
    const rules = { ...kingsCorner.presets.bicycle, handSize: 5 };
    expect(one).toMatchObject(
      await tournament(kingsCorner, bots, { deals: 7, firstDeal: 5, seed: "s", rules }),
    );
    expect(one.faults).toEqual([]);
    expect(three).toEqual(one);
  });

  const chatter = `console.log("thinking"); process.stdout.write("aloud\\n")`;
  const commonJs = greedyBut(chatter)
    .replace(/import (.*) from (.*);/, "const $1 = require($2);")
    .replace("export default", "module.exports =");
  test.each([
    ["module.js", `await 0; ${greedyBut(chatter)}`],
    ["common.js", commonJs],
  ])("loads %s, and keeps its logs out of the JSON", async (name, source) => {
    const { standings, stderr } = await json([write(name, source), "--deals=1"]);
    expect(standings[0]).toMatchObject({ name: "mine", faults: 0 });
    expect(stderr).toContain("thinking\naloud\n");
  });

  test.each([
    [
      "throws.ts",
      "throw new Error('no weights')",
      /throws.ts failed to load: Error: no weights at .*throws.ts:1/,
    ],
    ["exits.mjs", "process.exit(0)", /exits.mjs failed to load: Error: process.exit\(0\) was called/],
    ["nothing.mjs", "export const bot = 1", /nothing.mjs must have a default export/],
  ])("refuses %s, which is no bot", async (name, source, message) => {
    const { code, stdout, stderr } = await start([write(name, source), "--json"]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });
});

describe.concurrent("a fault costs only its game", () => {
  // In the middle rotation of three, and well into that game.
  const WHEN = "view.viewer === 2 && view.stock.length < 20";
  const flags = ["--opponents=beginner,random", "--timeout=1500", "--deals=2"];
  const thrower: Bot<Palace> = {
    name: "mine",
    choose(view, context) {
      if (view.viewer === 2 && view.stock.length < 20) throw new Error();
      return palaceBots.greedy.choose(view, context);
    },
  };
  const unworded = (value: unknown) => JSON.stringify(value, (key, part) => (key === "message" ? "" : part));

  test.each([
    ["throw", "throw new Error('oops')", /^threw Error: oops at .*throw.mjs:3:\d+/],
    ["illegal", "return { type: 'flip', player: 2, slot: 0 }", /^moved illegally \(not-available\)/],
    ["silent", "return", /^moved illegally \(malformed-move\)/],
    ["exit", "process.exit(1)", /process.exit\(1\) was called/],
    ["loop", "for (;;);", /^did not move within 1500 ms$/],
    ["promise", "return new Promise(() => {})", /^did not move within 1500 ms$/],
  ])("%s", async (name, code, message) => {
    const report = await json([write(`${name}.mjs`, greedyBut(`if (${WHEN}) { ${code} }`)), ...flags]);
    const bots = [thrower, palaceBots.beginner, randomBot];
    const expected = await tournament(palace, bots, { deals: 2, seed: report.seed });
    expect(unworded(report.results)).toBe(unworded(expected.results));
    expect(report.faults).toMatchObject([0, 1].map((deal) => ({ deal, seat: 2 })));
    for (const fault of report.faults) expect(fault.message).toMatch(message);
  });

  test("running out of memory", async () => {
    const hog = greedyBut(`if (${WHEN}) for (const all = []; ; ) all.push(Array(1e4).fill(0.5))`);
    const args = [write("hog.mjs", hog), ...flags, "--deals=1", "--timeout=60000"];
    const { faults } = await json(args, { NODE_OPTIONS: "--max-old-space-size=96" });
    expect(faults).toMatchObject([
      { seat: 2, message: expect.stringMatching(/^crashed its thread.*memory/) },
    ]);
  });

  test("and an error between moves costs none", async () => {
    const source = greedyBut("Promise.reject(new Error('stray'))");
    const { faults, stderr } = await json([write("stray.mjs", source), "--deals=2"]);
    expect(faults).toEqual([]);
    expect(stderr).toContain("Outside choose, the bot threw Error: stray");
  });

  test("and its report reproduces it", async () => {
    const source = greedyBut(`if (${WHEN}) throw view.hand.join()`);
    const report = await json([write("it's.mjs", source), ...flags, "--preset=backpacker"]);
    const { seed, moves, message, command } = report.faults[1]!;
    const played = moves.map((move) => palace.parseMove(move.slice(2), Number(move[0])));
    const state = played.reduce(palace.applyMove, palace.deal({ players: 3, seed, rules: report.rules }));
    expect(message).toBe(`threw '${state.players[2]!.hand.join()}'`);

    const viaNpm = command.replace("run arena", 'start --silent --prefix "$ARENA"');
    const again = await run("sh", ["-c", viaNpm], folder, { ARENA: arena });
    expect(again.stdout).toContain(`Deal 1, seat 2, move ${moves.length + 1}: mine ${message}\n  ${command}`);
  });
});
