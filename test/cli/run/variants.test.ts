import { readFileSync } from "node:fs";
import { join } from "node:path";
import { kingsCorner, palace, replayRecord } from "cardshed";
import { botsFor, goalFor, tournament } from "cardshed/bots";
import { gameFor, gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import starter from "../../../examples/arena/bots/starter.ts";
import { firstMoveBut, folder, json, MAIN, run, start, starters, write } from "./program";

describe.concurrent("under --variants", () => {
  test.each([
    {
      plain: palace,
      rules: { jokers: 2 },
      variants: { attack: { victim: "chosen" }, declaredWild: { rank: "2" }, swapHands: true, runs: true },
      sign: /^\d play .* choose \d$/,
    },
    {
      plain: kingsCorner,
      rules: {},
      variants: { partnerships: true, chips: true, wildRank: { rank: "7" }, drawAttack: true },
      sign: /^\d play J/,
    },
  ])("the starters play $plain.id as in a tournament, and the games replay", async (table) => {
    const { plain, rules, variants, sign } = table;
    const file = `${plain.id}.jsonl`;
    const report = await json([
      ...["starter.mjs", "starter.py"].map((name) => join(starters, name)),
      ...[`--game=${plain.id}`, "--players=4", "--deals=1", `--record=${file}`],
      ...[`--rules=${JSON.stringify(rules)}`, `--variants=${JSON.stringify(variants)}`],
    ]);
    const game = gameWith(plain, variants);
    const { greedy } = botsFor(game);
    const bots = [starter, { ...starter, name: "python-starter" }, greedy, greedy];
    const expected = await tournament(game, bots, {
      deals: 1,
      seed: "arena",
      rules,
      goal: goalFor(game),
      record: true,
    });
    expect(report).toMatchObject({ faults: [], standings: expected.standings });

    const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
    const games = lines.map((line) => JSON.parse(line));
    expect(games.map(({ record }) => record.moves)).toEqual(
      expected.results[0].games.map(({ moves }) => moves),
    );
    expect(games.flatMap(({ record }) => record.moves)).toContainEqual(expect.stringMatching(sign));
    for (const { record, places } of games) {
      const { steps } = replayRecord(gameFor(record.start), record);
      expect(game.score(steps.at(-1).state).places).toEqual(places);
    }
    const { stdout } = await start([`--show=${file}`, "--number=1"]);
    expect(stdout).toContain(`Variants: ${JSON.stringify(report.variants)}`);
    expect(stdout.match(/^\d+\. /gm)).toHaveLength(games[0].record.moves.length);
  });

  test("a command is told their settings, and its fault can be played again", async () => {
    const source = firstMoveBut(`
    if kind == "hello": told = json.dumps(message["variants"], sort_keys=True)
    if kind == "move": reply = {"error": told}`);
    const variants = '--variants={"runs":true,"equalSkips":true,"invert":false}';
    const [fault] = (await json([write("told.py", source), variants, "--deals=1"])).faults;
    expect(JSON.parse(fault.message)).toEqual({ runs: { shortest: 3 }, equalSkips: true });
    const again = await run("sh", ["-c", fault.command.replace("npx cardshed", '"$MAIN"')], folder, { MAIN });
    expect(JSON.parse(/^variants: (.*)/m.exec(again.stdout)[1])).toEqual(JSON.parse(fault.message));
    expect(again.stdout).toContain(fault.message);
  });
});
