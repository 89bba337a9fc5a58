import { palace } from "cardshed";
import { palaceBots, tournament } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { folder, greedyBut, json, linesOf, MAIN, run, start, write } from "./program";

describe.concurrent("a round robin", () => {
  test("plays each pairing as a tournament would, and records them all", async () => {
    const report = await json([
      "beginner",
      "greedy",
      "hunter",
      "--players=2",
      "--deals=3",
      "--record=all.jsonl",
    ]);
    const { beginner, greedy, hunter } = palaceBots;
    const tables = [
      [beginner, greedy],
      [beginner, hunter],
      [greedy, hunter],
    ];
    expect(report.pairings).toHaveLength(3);
    for (const [i, pairing] of report.pairings.entries())
      expect(pairing).toMatchObject(await tournament(palace, tables[i], { deals: 3, seed: pairing.seed }));
    expect(report.ranking).toHaveLength(3);
    const deals = linesOf("all.jsonl").map(({ record }) => record.start.stock.join());
    expect([deals.length, new Set(deals).size]).toEqual([18, 9]);
  });

  test("prints its tables, and a command that repeats a fault", async () => {
    const file = write("thrower.mjs", greedyBut("if (view.viewer === 1) throw view.hand.join()"));
    const { stdout } = await start(["greedy", "random", file, "--players=2", "--deals=1"]);
    expect(stdout).toMatch(/Pairing 1.*Pairing 2.*Pairing 3.*Overall ranking, by win rate/s);
    const [fault, command] = stdout.trim().split("\n").slice(-2);
    const again = await run("sh", ["-c", command.replace("npx cardshed", '"$MAIN"')], folder, { MAIN });
    expect(fault).toMatch(/mine threw/);
    expect(again.stdout).toContain(fault);
  });

  test("does not start if its last bot is broken", async () => {
    const { code, stdout } = await start(["greedy", "random", write("broken.py", "1/0"), "--players=2"]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  });
});
