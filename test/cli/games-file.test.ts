import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createFormatter, kingsCorner } from "cardshed";
import { kingsCornerBots, review, tournament } from "cardshed/bots";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { recorder } from "../../src/cli/arena/record";
import { show } from "../../src/cli/arena/show";
import { folder, linesOf, write } from "./run/program";

describe("a recorded run", () => {
  const shown = async (file: string, number?: number, more = {}) => {
    const lines = [];
    for await (const line of show({ show: file, number, ...more })) lines.push(line);
    return lines;
  };

  const fixture = fileURLToPath(new URL("games-v1.jsonl", import.meta.url));

  test("of format 1 opens, with its forfeit", async () => {
    expect((await shown(fixture, 1)).join("\n")).toMatchSnapshot();
  });

  // The released 1.2.0 wrote these. In the first, a player's last card swaps hands, which a later release corrected.
  test.each([
    [1, "beginner 0, greedy 3"],
    [2, "random #3 17, greedy -17, random #1 17, random #2 -17"],
    [3, "random #1 0, random #3 11, random #2 24"],
    [4, "python-starter 23, greedy 0"],
  ])("of 1.2.0 ends game %i as it was played", async (number, points) => {
    const lines = await shown(fileURLToPath(new URL("games-1.2.0.jsonl", import.meta.url)), number);
    expect(lines.at(-1)).toBe(`Points: ${points}`);
  });

  test("is reviewed for the goal that was played for, with each player's costliest choices first", async () => {
    const bots = ["idler", "other"].map((name) => ({ name, choose: (_view, { moves }) => moves.at(-1) }));
    const { results } = await tournament(kingsCorner, bots, { deals: 1, seed: 1, goal: "win", record: true });
    const path = join(folder, "reviewed.jsonl");
    // Only the first turns, since a review takes a while for each choice.
    const games = results[0].games.map((game) => ({ ...game, moves: game.moves.slice(0, 4) }));
    recorder(path)({ ...results[0], games });
    const text = (await shown(path, 1, { review: true })).join("\n");

    const [{ record }] = linesOf("reviewed.jsonl");
    const [worst] = review(kingsCorner, record, 1, { goal: "win" }).toSorted((a, b) => b.loss - a.loss);
    const { move, hint } = createFormatter(kingsCorner);
    expect(text).toContain(`The costliest choices of other, for the goal "win":
  Move ${worst.index + 1} cost ${worst.loss.toFixed(2)}: ${move(worst.played)}
    Better: ${hint({ move: worst.best, why: worst.whyBest })}`);
    expect(text).toContain("The costliest choices of idler");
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
