import { fileURLToPath } from "node:url";
import { palace } from "cardshed";
import { expect, test } from "vitest";
import { usage } from "../../src/cli/arena/flags";
import { readSettings, type Settings } from "../../src/cli/arena/settings";
import { UsageError } from "../../src/cli/usage-error";

const folder = fileURLToPath(new URL("../../examples/arena/bots/", import.meta.url));

test("the path is the user's, and rules go on top of the preset", () => {
  expect(
    readSettings(["starter.ts", "--preset", "pagat", "--rules", '{"playOn":false}'], folder),
  ).toMatchObject({
    seats: [
      { kind: "file", text: `${folder}starter.ts` },
      { kind: "built-in", text: "greedy" },
    ],
    rules: { ...palace.presets.pagat, playOn: false },
  });
});

test.each([
  [[], ["file", "built-in"]],
  [
    ["hunter", "starter.ts"],
    ["built-in", "file"],
  ],
  [
    ["starter.py", "--opponents", "ruby bot.rb, random,starter.ts"],
    ["command", "command", "built-in", "file"],
  ],
  [
    ["./bot --weights 1,2", process.execPath, "--opponents=greedy"],
    ["command", "command", "built-in"],
  ],
])("%j seats %j", (args, kinds) => {
  expect((readSettings(args, folder) as Settings).seats.map(({ kind }) => kind)).toEqual(kinds);
});

test("--players fills the table with greedy", () => {
  const { seats } = readSettings(["hunter", "--opponents=random", "--players=4"], folder) as Settings;
  expect(seats.map(({ text }) => text)).toEqual(["hunter", "random", "greedy", "greedy"]);
});

test("--variants gives those that are on, with all their settings", () => {
  const { variants } = readSettings(
    ['--variants={"runs":true,"invert":false,"equalSkips":{}}'],
    folder,
  ) as Settings;
  expect(variants).toEqual({ runs: { shortest: 3 }, equalSkips: true });
});

test("the help lists each game's variants with their defaults", () => {
  expect(usage("arena")).toMatch(/^palace$.*^ {4}runs {"shortest":3}$.*^kings-corner$.*^ {4}chips$/ms);
});

test("some defaults follow other flags", () => {
  expect(readSettings([], folder)).toMatchObject({ deals: 200, startup: 10_000, sprt: undefined });
  expect(readSettings(["--sprt", "--timeout=30000"], folder)).toMatchObject({
    deals: 10_000,
    startup: 30_000,
    sprt: { elo0: 0, elo1: 20 },
  });
});

test("--help asks for no run", () => {
  expect(readSettings(["missing.ts", "--help"], folder)).toBe("help");
});

test.each([
  ["--dels 3", "Unknown option '--dels'"],
  ["--deals", "argument missing"],
  ["--deals 0", "--deals must be a whole number from 1"],
  ["--threads 1.5", "--threads must be a whole number"],
  ["--timeout 5s", "--timeout must be a whole number"],
  ["--timeout 9999999999", "--timeout must be a whole number"],
  ["--game snap", 'no "snap": use palace, kings-corner'],
  ["--game kings-corner --opponents bully", 'no bot "bully": use beginner'],
  ["--opponents greedy,greedy,greedy,greedy,greedy", "decks"],
  ["--preset bicycle", '--preset has no "bicycle": use pagat, backpacker'],
  ["--rules {decks:2}", "--rules must be a JSON object"],
  ["--rules []", "--rules must be a JSON object"],
  ['--rules {"deks":2}', "deks"],
  ["--variants runs", "--variants must be a JSON object"],
  ['--variants ["runs"]', "--variants must be a JSON object"],
  ['--variants {"run":true}', "variants.run "],
  ['--variants {"runs":{"shortest":9}}', "variants.runs.shortest"],
  ['--variants {"chips":true}', "variants.chips"],
  ['--variants {"attack":true,"declaredWild":true}', "cannot both"],
  ['--game kings-corner --variants {"partnerships":true}', "even"],
  ["missing.ts", `no bot file at ${folder}missing.ts`],
  [".", "no bot file at"],
  ["--opponents greedy,", 'no bot ""'],
  ["--goal fun", '--goal has no "fun": use win, points, notLast'],
  ["--players 1", "--players must be a whole number from 2"],
  ["--players 6", "decks"],
  ["--players 2 --opponents greedy,hunter", "--players is 2, but 3 bots are to play"],
  ["--sprt --elo 20,0", "--elo must be two rising numbers"],
  ["--sprt --elo ,5", "--elo must be two rising numbers"],
  ["--elo 0,5", "--elo needs --sprt"],
  ["--number 3", "--number needs --show"],
  ["--show games.jsonl 3", "choose a game with --number"],
])("%s is refused", (args, message) => {
  const read = () => readSettings(args.split(" "), folder);
  expect(read).toThrow(UsageError);
  expect(read).toThrow(message);
});
