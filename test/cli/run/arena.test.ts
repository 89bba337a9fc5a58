import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createFormatter, formatCard, formatView, kingsCorner, palace, replayRecord } from "cardshed";
import { goalFor, kingsCornerBots, palaceBots, randomBot, sprt, tournament } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import starter from "../../../examples/arena/bots/starter.ts";
import { firstMoveBut, folder, json, start, starters, write } from "./program";

const python = join(starters, "starter.py");

describe.concurrent("a run", () => {
  test("plays the starter bot when given no bot, and prints a table", async () => {
    const { stdout, stderr } = await start(["--deals=4"]);
    const bots = [starter as never, palaceBots.greedy];
    const [mine] = (await tournament(palace, bots, { deals: 4, seed: "arena" })).standings;
    const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
    const [settings, table] = stdout.split("\n\n");
    expect(settings).toBe(
      "palace, seed arena, deals 4, games 8\nrules: the defaults\nvariants: none\ngoal: win",
    );
    const rows = table!.split("\n").map((line) => line.split(/ {3,}/));
    expect(Object.fromEntries(rows[0]!.map((head, i) => [head, rows[1]![i]]))).toEqual({
      bot: "starter",
      "win rate": percent(mine!.winRate),
      "95% interval": mine!.interval.map(percent).join(" – "),
      "mean place": mine!.meanPlace!.toFixed(2),
      last: percent(mine!.lastRate!),
      "its interval": mine!.lastInterval!.map(percent).join(" – "),
      "mean points": mine!.meanPoints.toFixed(2),
      "ms a move": expect.stringMatching(/^\d+\.\d\d$/),
      "wins by forfeit": "0",
      faults: "0",
    });
    expect(stderr).toBe("");
  });

  test("gives what one tournament gives, with files in any seat and on any number of threads", async () => {
    copyFileSync(join(starters, "starter.ts"), join(folder, "copy.ts"));
    write("dice.mjs", 'export { randomBot as default } from "cardshed/bots";');
    const args = ["copy.ts", "--game=kings-corner", "--opponents=beginner,dice.mjs", "--deals=7", "--seed=s"];
    args.push("--first-deal=5", "--preset=bicycle", '--rules={"handSize":5}');
    const [one, two] = await Promise.all([json(args), json([...args, "--threads=2"])]);
    const bots = [starter as never, kingsCornerBots.beginner, randomBot];
    const rules = { ...kingsCorner.presets.bicycle, handSize: 5 };
    expect(one).toMatchObject(
      await tournament(kingsCorner, bots, { deals: 7, firstDeal: 5, seed: "s", rules, goal: "points" }),
    );
    expect(one).toMatchObject({ file: join(folder, "copy.ts"), deals: 7, firstDeal: 5, rules, faults: [] });
    expect({ ...two, millisecondsPerMove: [] }).toEqual({ ...one, millisecondsPerMove: [] });
  });

  test.each([palace, kingsCorner])(
    "of the Python starter in $id is that of the TypeScript one",
    async (game) => {
      const { results, standings } = await json([
        `python3 "${python}"`,
        python,
        `--game=${game.id}`,
        "--deals=3",
      ]);
      const expected = await tournament(game as never, [starter, starter] as never, {
        deals: 3,
        seed: "arena",
        goal: goalFor(game),
      });
      expect(results.map(({ games }) => games)).toEqual(expected.results.map(({ games }) => games));
      expect(standings.map(({ name }) => name)).toEqual(["python-starter #1", "python-starter #2"]);
    },
  );

  test("gives each bot's mean time for a move", async () => {
    const source = firstMoveBut('if kind == "move": time.sleep(0.02)');
    const report = await json([write("slow.py", source), "--game=kings-corner", "--deals=1"]);
    expect(report.millisecondsPerMove).toHaveLength(2);
    expect(report.millisecondsPerMove[0]).toBeGreaterThanOrEqual(20);
    expect(report.millisecondsPerMove[1]).toBeGreaterThan(0);
  });

  test("still prints its results when the games file cannot be written", async () => {
    const { code, stdout, stderr } = await start(["greedy", "--record=nowhere/games.jsonl"]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("cannot write its file") });
    expect(stdout).toContain("seed arena, deals 1,");
  });

  test.each([2, 4])("with --sprt and %i players stops where a tournament would", async (players) => {
    const leads = { elo0: 0, elo1: 100 };
    const flags = [`--players=${players}`, "--goal=notLast", "--sprt", "--elo=0,100", "--threads=2"];
    const report = await json(["greedy", "random", ...flags]);
    const { greedy } = palaceBots;
    const expected = await tournament(palace, [greedy, randomBot, greedy, greedy].slice(0, players), {
      goal: "notLast",
      deals: 1000,
      seed: "arena",
      stopWhen: (results) => sprt(results, leads).verdict !== null,
    });
    expect(report).toMatchObject({ ...expected, deals: expected.results.length });
    expect(report.sprt).toEqual({ ...leads, ...sprt(expected.results, leads), verdict: "better" });
  });
});

describe("a recorded run", () => {
  const path = join(folder, "games.jsonl");

  test("can be listed, replayed and shown, and is not overwritten", async () => {
    const args = ["greedy", "random", "beginner", "--deals=2", "--record=games.jsonl"];
    await json(args);
    const text = readFileSync(path, "utf8");
    const games = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const bots = [palaceBots.greedy, randomBot, palaceBots.beginner];
    const { results } = await tournament(palace, bots, { deals: 2, seed: "arena", record: true });
    expect(games.map(({ record }) => record.moves)).toEqual(
      results.flatMap((deal) => deal.games.map(({ moves }) => moves)),
    );
    expect((await start(["--show=games.jsonl"])).stdout.match(/^Game /gm)).toHaveLength(6);

    const { record, places } = games[4];
    const { entries, steps } = replayRecord(palace, record);
    expect(places).toEqual(palace.score(steps.at(-1)!.state).places);
    const { stdout } = await start(["--show=games.jsonl", "--number=5"]);
    expect(stdout).toContain(
      `Game 5, deal 1, ${steps.length} moves: ${record.names[0]} (place ${places[0]})`,
    );
    expect(stdout.match(/^\d+\. /gm)).toHaveLength(steps.length);
    const { event } = createFormatter(palace, { names: record.names, card: formatCard });
    const log = steps.flatMap(({ events }) => events.map((one) => event(one)));
    expect(stdout.match(/(?<=^ {5}).*/gm)).toEqual(log);
    const before = formatView(palace, palace.viewFor(steps[8]!.state, entries[9]!.player), {
      names: record.names,
    });
    expect(stdout).toContain(`${before.replace(/^/gm, "   | ")}\n10. `);

    expect(await start(args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("will not overwrite"),
    });
    expect(readFileSync(path, "utf8")).toBe(text);
  });
});
