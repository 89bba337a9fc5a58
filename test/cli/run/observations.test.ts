import { readFileSync } from "node:fs";
import { kingsCorner, palace, replayRecord } from "cardshed";
import { createEnvironment } from "cardshed/learn";
import { describe, expect, test } from "vitest";
import { firstMoveBut, json, linesOf, start, write } from "./program";

const asking = (code = "") =>
  firstMoveBut(`
    if kind == "hello": reply["observations"] = True
    if "actions" in message: reply = {"action": message["actions"][0]}
    ${code}`);

describe.concurrent("a bot that asks for observations", () => {
  test.each([
    { game: palace, rules: { decks: 2, jokers: 2 } },
    { game: kingsCorner, rules: { kings: "penalty" } },
  ])(
    "gets the numbers of $game.id that it was trained on, and its action is played",
    async ({ game, rules }) => {
      const note = `if kind == "move": print(line, end="", file=open("${game.id}.heard", "a"))`;
      const flags = [`--game=${game.id}`, `--rules=${JSON.stringify(rules)}`, `--record=${game.id}.games`];
      const { faults } = await json([
        write(`${game.id}.py`, asking(note)),
        "--players=3",
        "--deals=1",
        ...flags,
      ]);
      expect(faults).toEqual([]);

      const env = createEnvironment(game, { players: 3, rules });
      const expected = linesOf(`${game.id}.games`).flatMap(({ record }) => {
        const { start, entries, steps } = replayRecord(game, record);
        return entries.flatMap((move, i) => {
          if (record.names[move.player] !== "mine") return [];
          const state = steps[i - 1]?.state ?? start;
          const [observation, legal] = [
            new Float32Array(env.observationSize),
            new Uint16Array(env.actionCount),
          ];
          env.load(state);
          env.observe(move.player, observation);
          const actions = [...legal.slice(0, env.legalActions(legal))];
          expect(env.actionOf(game.viewFor(state, move.player), move)).toBe(actions[0]);
          return [{ observation: [...observation], actions }];
        });
      });
      expect(expected.length).toBeGreaterThan(10);
      expect(linesOf(`${game.id}.heard`)).toMatchObject(expected);
    },
  );

  test.each(["650", "'189'", "None", "True"])("forfeits by the action %s", async (action) => {
    const source = asking(`if kind == "move": reply = {"action": ${action}}`);
    const { faults } = await json([write(`action-${action}.py`, source), "--deals=1"]);
    expect(faults.map(({ message }) => message)).toEqual(
      Array(2).fill(expect.stringContaining('has no "action" from "actions"')),
    );
  });

  test.each([
    ["variants", '{"runs":true}'],
    ["rules", '{"jumpIn":true}'],
  ])("is refused at the start under --%s %s", async (flag, value) => {
    const { code, stderr } = await start([write(`${flag}.py`, asking()), `--${flag}=${value}`]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("asks for observations") });
  });

  test.each([palace, kingsCorner])("as the manual's example does, plays $id", async ({ id }) => {
    const page = readFileSync(new URL("../../../docs/arena-protocol.md", import.meta.url), "utf8");
    const source = [...page.matchAll(/```python\n(.*?)```/gs)].at(-1)[1];
    const { faults, standings } = await json([write(`policy-${id}.py`, source), `--game=${id}`, "--deals=2"]);
    expect([faults, standings[0].name]).toEqual([[], "policy"]);
  });
});
