import { type Palace, palace } from "cardshed";
import { type Bot, palaceBots, tournament } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import type { Report } from "../../../src/cli/arena/report";
import { firstMoveBut, folder, greedyBut, json, MAIN, run, write } from "./program";

type Fault = [code: string, message: RegExp];

/** Expects the results of a bot that throws in seat 1, well into the game, in each of the first deals. */
async function expectForfeits(report: Report, choose: Bot<Palace>["choose"], faults: Fault[]) {
  let count = 0;
  const thrower: Bot<Palace> = {
    name: "mine",
    choose(view, context) {
      if (view.viewer === 1 && view.stock.length < 20 && count++ < faults.length) throw new Error();
      return choose(view, context);
    },
  };
  const expected = await tournament(palace, [thrower, palaceBots.greedy], {
    deals: faults.length + 1,
    seed: "arena",
  });
  const unworded = (value: unknown) => JSON.stringify(value, (key, part) => (key === "message" ? "" : part));
  expect(report.faults.map(({ message }) => message)).toEqual(
    faults.map(([, message]) => expect.stringMatching(message)),
  );
  expect(unworded(report.results)).toBe(unworded(expected.results));
  expect(report.standings[1]!.winsByForfeit).toBe(faults.length);
}

describe.concurrent("a fault costs only its game", () => {
  // Each bot counts its faults in a file, which outlasts its processes, and commits the next one.
  test("in a file", async () => {
    const faults: Fault[] = [
      ["throw new Error('oops')", /^threw Error: oops at .*faulty.mjs:\d+:\d+/],
      ["return { type: 'flip', player: 1, slot: 0 }", /^moved illegally \(not-available\)/],
      ["return { ...context.moves[0], player: 0 }", /^moved illegally/],
      ["return { type: 'resign', player: 1 }", /^moved illegally/],
      ["return", /^moved illegally \(malformed-move\)/],
      ["process.exit(1)", /^exited with code 1$/],
      ["for (;;);", /^did not move within 4000 ms$/],
      ["for (;;) console.log('x'.repeat(999))", /^did not move within 4000 ms$/],
      ["for (const all = []; ; ) all.push(Array(1e4).fill(0.5))", /^was ended by SIGABRT, .* out of memory$/],
    ];
    const cases = faults.map(([code], i) => `case ${i + 1}: ${code};`).join("\n");
    const source = `import { appendFileSync, statSync } from "node:fs";
      const tally = new URL("file-tally", import.meta.url);
      const next = () => (appendFileSync(tally, "x"), statSync(tally).size);
      ${greedyBut(`if (view.viewer === 1 && view.stock.length < 20) switch (next()) { ${cases} }`)}`;
    const args = [write("faulty.mjs", source), "--timeout=4000", `--deals=${faults.length + 1}`];
    const report = await json(args, { NODE_OPTIONS: "--max-old-space-size=64" });
    await expectForfeits(report, palaceBots.greedy.choose, faults);
    expect(report.stderr.match(/Over 8 MB of log/g)).toHaveLength(1);
    expect(report.stderr.length).toBeLessThan(9 * 2 ** 20);
  });

  test("in a command", async () => {
    const faults: Fault[] = [
      ["time.sleep(100)", /^did not move within 3000 ms$/],
      ["sys.exit(0)", /^exited with code 0$/],
      ["os.kill(os.getpid(), 9)", /^was ended by SIGKILL|^exited with code 137$/],
      ["hog = bytes(200 * 2**20)", /^exited with code 1$/],
      ["while True: print('x' * 999, end='')", /^flooded its standard output/],
      ["while True: print()", /^flooded its standard output/],
      ["os.write(1, (json.dumps(reply) + '\\n').encode() * 2)", /without being asked$/],
      ["print('thinking')", /^wrote "thinking", which is not a JSON object/],
      ["os.write(1, b'\\xff\\x00\\n')", /not a JSON object/],
      ["reply = None", /^wrote "null"/],
      ["reply = {'move': None}", /has no "move" as text$/],
      ["reply = {'move': 'dance'}", /^moved illegally \(invalid-text\)/],
      ["reply = {'move': 'resign'}", /^moved illegally/],
      ["reply = {'action': 174}", /has no "move" as text$/],
      ["reply = {'move': 'flip 0'}", /^moved illegally \(not-available\)/],
      ["reply = {'error': 'gave up'}", /^gave up$/],
    ];
    const source = firstMoveBut(`
    if kind == "move" and message["view"]["viewer"] == 1 and len(message["view"]["stock"]) < 20:
        with open("command-tally", "a") as tally: count = tally.tell(); tally.write("x")
        ${faults.map(([code], i) => `if count == ${i}:\n            ${code}`).join("\n        ")}`);
    const flags = ["--timeout=3000", "--memory=100", `--deals=${faults.length + 1}`];
    const report = await json([`python3 ${write("faulty.py", source)}`, ...flags]);
    await expectForfeits(report, (_, { moves }) => moves[0]!, faults);
    expect(report.stderr).toContain("MemoryError");
  });

  test("and one between games costs none", async () => {
    const source = firstMoveBut(`
    if kind == "end" and message["view"]["viewer"] == 0: sys.exit(4)
    if kind == "end": print("{}", flush=True); sys.exit(5)`);
    const { faults, stderr } = await json([write("quitter.py", source), "--deals=2"]);
    expect(faults).toEqual([]);
    expect(stderr).toMatch(/Between games, .*quitter.py exited with code 4/);
    expect(stderr).toMatch(/Between games, .*quitter.py exited with code 5/);
  });

  test("and its report reproduces it, while an error between moves costs none", async () => {
    const source = greedyBut(`Promise.reject(new Error("stray"));
      if (view.viewer === 2 && view.stock.length < 20) throw view.hand.join()`);
    const report = await json([
      write("it's.mjs", source),
      "--opponents=beginner,random",
      "--deals=2",
      "--preset=backpacker",
    ]);
    expect(report.faults).toHaveLength(2);
    expect(report.stderr).toContain("Outside choose, the bot threw Error: stray");
    const { seed, moves, message, command } = report.faults[1]!;
    const played = moves.map((move) => palace.parseMove(move.slice(2), Number(move[0])));
    const state = played.reduce(palace.applyMove, palace.deal({ players: 3, seed, rules: report.rules }));
    expect(message).toBe(`threw '${state.players[2]!.hand.join()}'`);

    const again = await run("sh", ["-c", command.replace("npx cardshed", '"$MAIN"')], folder, { MAIN });
    expect(again.stdout).toContain(`Deal 1, seat 2, move ${moves.length + 1}: mine ${message}\n  ${command}`);
  });
});
