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
    entrants: [
      { kind: "module", text: `${folder}starter.ts` },
      { kind: "built-in", text: "greedy" },
    ],
    rules: { ...palace.presets.pagat, playOn: false },
  });
});

test.each([
  [[], ["module", "built-in"]],
  [
    ["hunter", "starter.ts"],
    ["built-in", "module"],
  ],
  [
    ["starter.py", "--opponents", "ruby bot.rb, random,starter.ts"],
    ["command", "command", "built-in", "module"],
  ],
  [
    ["./bot --weights 1,2", process.execPath, "--opponents=greedy"],
    ["command", "command", "built-in"],
  ],
])("%j seats %j", (args, kinds) => {
  expect((readSettings(args, folder) as Settings).entrants.map(({ kind }) => kind)).toEqual(kinds);
});

test("--rules keeps the special cards of the preset that it does not name", () => {
  const { rules } = readSettings(["--preset=backpacker", '--rules={"specials":{"9":["reverse"]}}'], folder);
  expect(rules.specials).toEqual({ ...palace.presets.backpacker.specials, 9: ["reverse"] });
});

test("a repeated --opponents, --rules or --variants adds to the one before", () => {
  const args = ["hunter", "--opponents", "random,beginner", "--opponents", "greedy"];
  args.push(
    '--rules={"decks":2}',
    '--rules={"jokers":2}',
    '--variants={"runs":true}',
    '--variants={"equalSkips":true}',
  );
  const { entrants, rules, variants } = readSettings(args, folder) as Settings;
  expect(entrants.map(({ text }) => text)).toEqual(["hunter", "random", "beginner", "greedy"]);
  expect(rules).toEqual({ decks: 2, jokers: 2 });
  expect(Object.keys(variants).sort()).toEqual(["equalSkips", "runs"]);
});

test.each([
  ["--game=palace", "win"],
  ["--preset=pagat", "notLast"],
  ["--game=kings-corner", "points"],
  ["--game=kings-corner --goal=win", "win"],
])("%s plays for %s", (args, goal) => {
  expect(readSettings(args.split(" "), folder)).toMatchObject({ goal });
});

test("the default seed is 128 new bits for each run", () => {
  const [one, other] = [1, 2].map(() => (readSettings([], folder) as Settings).seed);
  expect(one).toMatch(/^[0-9a-f]{32}$/);
  expect(one).not.toBe(other);
});

test("--players fills the table with greedy", () => {
  const { entrants } = readSettings(["hunter", "--opponents=random", "--players=4"], folder) as Settings;
  expect(entrants.map(({ text }) => text)).toEqual(["hunter", "random", "greedy", "greedy"]);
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
  ["--sprt --players 2 --opponents greedy,hunter", "--sprt needs all 3 bots at one table"],
  ["--sprt --elo 20,0", "--elo must be two rising numbers"],
  ["--sprt --elo ,5", "--elo must be two rising numbers"],
  ["--elo 0,5", "--elo needs --sprt"],
  ["--show games.jsonl --review", "--review needs --show FILE and --number N"],
  ["--number 3", "--number needs --show"],
  ["--show games.jsonl 3", "choose a game with --number"],
])("%s is refused", (args, message) => {
  const read = () => readSettings(args.split(" "), folder);
  expect(read).toThrow(UsageError);
  expect(read).toThrow(message);
});
