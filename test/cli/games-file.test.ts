import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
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

  test.each([
    ["a missing file", () => shown(join(folder, "none")), /cannot read .*ENOENT/],
    ["an empty file", () => shown(join(folder, write("empty", "\n"))), /no games in/],
    ["another kind of file", () => shown(fileURLToPath(import.meta.url)), /Line 1 is not a game/],
    ["a game past the last", () => shown(fixture, 3), /from 1 to 2/],
  ])("is not %s", (_, attempt, message) => expect(attempt()).rejects.toThrow(message));
});
