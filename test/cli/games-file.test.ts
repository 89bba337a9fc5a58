import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { kingsCorner } from "cardshed";
import { kingsCornerBots, tournament } from "cardshed/bots";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { recorder } from "../../src/cli/arena/record";
import { show } from "../../src/cli/arena/show";
import { folder, write } from "./run/program";

describe("a recorded run", () => {
  const shown = async (file: string, number?: number) => {
    const lines = [];
    for await (const line of show({ show: file, number })) lines.push(line);
    return lines;
  };

  const fixture = fileURLToPath(new URL("games-v1.jsonl", import.meta.url));

  test("of format 1 opens, with its forfeit", async () => {
    expect((await shown(fixture, 1)).join("\n")).toMatchSnapshot();
  });

  test("under variants is shown with their settings and their points", async () => {
    const game = gameWith(kingsCorner, { chips: true, wildRank: { rank: "7" } });
    const { greedy, beginner } = kingsCornerBots;
    const { results } = await tournament(game, [greedy, beginner], { deals: 2, seed: 1, record: true });
    const path = join(folder, "variants.jsonl");
    results.forEach(recorder(path));
    expect(await shown(path)).toHaveLength(4);
    const lines = await shown(path, 1);
    const { seats, points } = results[0].games[0];
    expect(JSON.parse(lines[1].replace("Variants: ", ""))).toEqual({ chips: true, wildRank: { rank: "7" } });
    expect(lines.at(-1).match(/-?\d+/g).map(Number)).toEqual(seats.map((bot) => points[bot]));
  });

  test.each([
    ["a missing file", () => shown(join(folder, "none")), /cannot read .*ENOENT/],
    ["an empty file", () => shown(join(folder, write("empty", "\n"))), /no games in/],
    ["another kind of file", () => shown(fileURLToPath(import.meta.url)), /Line 1 is not a game/],
    ["a game past the last", () => shown(fixture, 3), /from 1 to 2/],
  ])("is not %s", (_, attempt, message) => expect(attempt()).rejects.toThrow(message));
});
