import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { firstMoveBut, folder, greedyBut, json, linesOf, MAIN, run, write } from "./program";

describe.concurrent("while bots play", () => {
  test("the default seed is in nothing that they are sent, inherit or can read, and it repeats the run", async () => {
    const command = write(
      "looks.py",
      firstMoveBut(`
    with open("seen.txt", "a") as seen:
        seen.write(line)
        if kind == "end": print(sys.argv, os.environ, open("output.txt").read(), file=seen)`),
    );
    const module = write(
      "looks.mjs",
      `import { appendFileSync } from "node:fs";
      const note = (text) => appendFileSync("seen.txt", text + "\\n");
      note(JSON.stringify([process.argv, process.execArgv, process.env]));
      // The host parses each message that it gets.
      const { parse } = JSON;
      JSON.parse = (text) => (note("host: " + text), parse(text));
      ${greedyBut("")}`,
    );
    const args = [command, module, "--deals=2", "--startup=60000"];
    const line = '"$0" arena "$@" --json --record=open.jsonl >output.txt 2>&1';
    await run("sh", ["-c", line, MAIN, ...args], folder);
    const [{ seed, results, faults }] = linesOf("output.txt");
    expect({ seed, faults }).toEqual({ seed: expect.stringMatching(/^[0-9a-f]{32}$/), faults: [] });

    const [seen, games] = ["seen.txt", "open.jsonl"].map((name) => readFileSync(join(folder, name), "utf8"));
    expect(seen).toContain('host: {"type":"start"');
    expect(seen + games).not.toContain(seed);
    expect((await json([...args, `--seed=${seed}`])).results).toEqual(results);
  });

  test.each([
    ["one table", ["--players=3"], 6],
    ["a round robin", ["greedy", "random", "--players=2"], 8],
  ])("at %s, no process sees a deal twice, nor finds it in the games file", async (name, flags, count) => {
    const source = firstMoveBut(`
    if kind == "end":
        recorded = open("${name}.games").readlines() if os.path.exists("${name}.games") else []
        starts = [json.loads(game)["record"]["start"]["stock"] for game in recorded]
        with open("${name}.ends", "a") as ends: print(json.dumps([os.getpid(), starts]), file=ends)`);
    const file = write(`${name}.py`, source);
    await json([file, ...flags, "--game=kings-corner", "--deals=2", `--record=${name}.games`]);
    // With one thread, the bot's games end in the order of the file.
    const deals = linesOf(`${name}.games`)
      .filter(({ record }) => record.names.includes("mine"))
      .map(({ record }) => record.start.stock);
    const ends = linesOf(`${name}.ends`);
    expect(new Set(ends.map(([process], i) => `${process} ${deals[i]}`)).size).toBe(count);
    for (const [i, [, readable]] of ends.entries()) expect(readable).not.toContainEqual(deals[i]);
    expect(ends.at(-1)[1]).toContainEqual(deals[0]);
  });
});
