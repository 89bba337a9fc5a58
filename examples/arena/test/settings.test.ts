import { fileURLToPath } from "node:url";
import { palace } from "cardshed";
import { expect, test } from "vitest";
import { readSettings, UsageError } from "../src/settings";

const folder = fileURLToPath(new URL("../bots/", import.meta.url));

test("the path is the user's, and rules go on top of the preset", () => {
  expect(
    readSettings(["starter.ts", "--preset", "pagat", "--rules", '{"playOn":false}'], folder),
  ).toMatchObject({
    file: `${folder}starter.ts`,
    rules: { ...palace.presets.pagat, playOn: false },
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
  ["--game kings-corner --opponents bully", '--opponents has no "bully": use beginner'],
  ["--opponents greedy,greedy,greedy,greedy,greedy", "decks"],
  ["--preset bicycle", '--preset has no "bicycle": use pagat, backpacker'],
  ["--rules {decks:2}", "--rules must be a JSON object"],
  ["--rules []", "--rules must be a JSON object"],
  ['--rules {"deks":2}', "deks"],
  ["missing.ts", `no bot file at ${folder}missing.ts`],
  [".", "no bot file at"],
  ["a.ts b.ts", "Give one bot file"],
])("%s is refused", (args, message) => {
  const read = () => readSettings(args.split(" "), folder);
  expect(read).toThrow(UsageError);
  expect(read).toThrow(message);
});
