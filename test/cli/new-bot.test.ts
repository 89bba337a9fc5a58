import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newBot } from "../../src/cli/new-bot";
import { UsageError } from "../../src/cli/usage-error";
import { folder, starters, write } from "./run/program";

const textOf = (...path: string[]) => readFileSync(join(...path), "utf8");

test.each([".py", ".mjs", ".ts"])("it writes the %s starter, and says how to play it", (ending) => {
  expect(newBot([`my bot${ending}`], folder)).toContain(`npx cardshed arena 'my bot${ending}'`);
  expect(textOf(folder, `my bot${ending}`)).toBe(textOf(starters, `starter${ending}`));
});

test("it overwrites nothing", () => {
  expect(() => newBot([write("mine.py", "my work")], folder)).toThrow("mine.py exists already");
  expect(textOf(folder, "mine.py")).toBe("my work");
});

test.each([
  [[], "Name one new file"],
  [["bot.rb"], "ends in .mjs, .ts, .py"],
  [["BOT.MJS"], "ends in .mjs, .ts, .py"],
  [["one.py", "two.py"], "Name one new file"],
  [["--out=bot.py"], "Name one new file"],
  [["nowhere/bot.py"], "Cannot write nowhere/bot.py"],
])("%j is refused, and writes nothing", (args, message) => {
  const before = readdirSync(folder);
  expect(() => newBot(args, folder)).toThrow(UsageError);
  expect(() => newBot(args, folder)).toThrow(message);
  expect(readdirSync(folder)).toEqual(before);
});
