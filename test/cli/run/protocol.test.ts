import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { palace, replayRecord } from "cardshed";
import { palaceBots, tournament } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { firstMoveBut, folder, json, linesOf, start, write } from "./program";

const rules = { jumpIn: true, decks: 2 };

describe.concurrent("a bot", () => {
  test("that is a command is told all that its seat may know, and no more", async () => {
    const source = firstMoveBut(`
    with open("heard.jsonl", "a") as heard: heard.write(line)
    if kind == "hello": reply["interrupts"] = True
    if kind == "interrupt" and message["view"]["viewer"] == 0: reply = {"move": None}
    print(end="\\r\\n")`);
    const flags = ["--deals=6", "--goal=notLast", `--rules=${JSON.stringify(rules)}`, "--record=told.jsonl"];
    const { faults } = await json([write("listener.py", source), "--seed=secret", ...flags]);
    expect(faults).toEqual([]);
    const [hello, ...rest] = linesOf("heard.jsonl");
    const messages = rest.filter(({ type }) => type !== "hello");
    expect(hello).toEqual({
      ...{ type: "hello", protocol: 1, game: "palace", players: 2, goal: "notLast", timeout: 5000 },
      rules: palace.deal({ players: 2, rules }).rules,
      variants: {},
    });
    expect(JSON.stringify(messages)).not.toContain("secret");

    const expected = [];
    const interrupted = new Set();
    for (const { record } of linesOf("told.jsonl")) {
      const seat = record.names.indexOf("mine");
      const { start, entries, steps } = replayRecord(palace, record);
      let state = start;
      const events: unknown[] = [];
      const position = () => ({ view: palace.viewFor(state, seat), events: events.splice(0) });
      expected.push({ type: "start", seat, seed: expect.any(Number) });
      for (const [i, step] of steps.entries()) {
        const moves = palace.legalMoves(palace.viewFor(state, seat)).map(palace.formatMove);
        const moved = entries[i]!.player === seat;
        if (moves.length > 0 && !palace.toAct(state).includes(seat)) {
          expected.push({ type: "interrupt", ...position(), moves });
          interrupted.add(seat);
          expect(moved).toBe(seat === 1);
        } else if (moved) expected.push({ type: "move", ...position(), moves });
        events.push(...palace.eventsFor(step.events, seat));
        state = step.state;
      }
      expected.push({ type: "end", ...position(), score: palace.score(state) });
    }
    expect(messages).toEqual(expected);
    expect(interrupted).toEqual(new Set([0, 1]));
  });

  test("that is a file gets the calls that a tournament would make", async () => {
    const file = write(
      "caller.mjs",
      `import { appendFileSync } from "node:fs";
      const log = new URL(process.env.CALLS ?? "direct.jsonl", import.meta.url);
      const note = (...call) => appendFileSync(log, JSON.stringify(call) + "\\n");
      const pick = (call, view, { moves, events, goal, random }) => {
        note(call, view, Object.isFrozen(view), moves, events.length, events.at(-1), goal);
        return call === "interrupt" && random() < 0.5 ? null : moves[0];
      };
      export default {
        name: "mine",
        choose: (view, context) => pick("choose", view, context),
        interrupt: (view, context) => pick("interrupt", view, context),
        gameOver: (view, { game, events }) => note("gameOver", view, game.id, events),
      };`,
    );
    const flags = ["--deals=4", "--goal=points", `--rules=${JSON.stringify(rules)}`];
    const report = await json([file, ...flags], { CALLS: "arena.jsonl" });
    const { default: bot } = await import(pathToFileURL(join(folder, file)).href);
    const options = { deals: 4, seed: "arena", goal: "points", rules } as const;
    expect(report).toMatchObject(await tournament(palace, [bot, palaceBots.greedy], options));
    expect(linesOf("arena.jsonl")).toEqual(linesOf("direct.jsonl"));
    expect(new Set(linesOf("arena.jsonl").map(([call]) => call)).size).toBe(3);
  });

  test.each([
    [
      "throws.ts",
      "throw new Error('no weights')",
      /throws.ts failed to load: Error: no weights at .*throws.ts:1/,
    ],
    ["nothing.mjs", "export const bot = 1", /nothing.mjs must have a default export/],
    ["exits.py", "raise SystemExit(3)", /exits.py exited with code 3/],
    ["nameless.py", firstMoveBut("reply = {}"), /nameless.py must answer "hello" with its name/],
    ["asleep.py", firstMoveBut("time.sleep(100)"), /asleep.py did not load within 500 ms/, "--startup=500"],
  ])("that fails its handshake stops the run: %s", async (name, source, message, flag = "--json") => {
    const { code, stdout, stderr } = await start([write(name, source), flag]);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });
});
