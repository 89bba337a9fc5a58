import { expect, test } from "vitest";
import { formatReport } from "../../src/cli/arena/format-report";
import { pairingsOf, tablesOf } from "../../src/cli/arena/pairings";
import { roundRobinReport } from "../../src/cli/arena/ranking";
import { readSettings } from "../../src/cli/arena/settings";

const settingsOf = (args) => readSettings(args.split(" "), ".");

test("every group of bots meets once, on deals of its own", () => {
  const settings = settingsOf("greedy hunter greedy random --players=3 --seed=s");
  const pairings = pairingsOf(settings, tablesOf(settings), ["greedy", "hunter", "greedy", "random"]);
  expect(pairings.map(({ names }) => names.join())).toEqual([
    "greedy #1,hunter,greedy #2",
    "greedy #1,hunter,random",
    "greedy #1,greedy #2,random",
    "hunter,greedy #2,random",
  ]);
  expect(new Set(pairings.map(({ seed }) => seed)).size).toBe(4);
});

test("a round robin that could never finish is refused", () => {
  expect(() => tablesOf(settingsOf(`${"greedy ".repeat(90)}--players=5`))).toThrow("over 1000 pairings");
});

const standing = (name, winRate, meanPoints, lastRate) => ({
  ...{ name, winRate, meanPoints, lastRate, meanPlace: 2 - winRate, winsByForfeit: 1, faults: 2 },
  interval: [winRate - 0.1, winRate + 0.2],
  lastInterval: [lastRate - 0.1, lastRate + 0.1],
});
const pairing = (...standings) => ({ standings, millisecondsPerMove: [1, 3], deals: 10, faults: [] });
const pairings = [
  pairing(standing("a", 0.7, 9, 0.5), standing("b", 0.3, 1, 0.5)),
  pairing(standing("a", 0.6, 7, 0.6), standing("c", 0.4, 4, 0.2)),
  pairing(standing("b", 0.8, 2, 0.7), standing("c", 0.2, 5, 0.2)),
];

test.each([
  ["win", "abc"],
  ["points", "bca"],
  ["notLast", "cab"],
])("the ranking for %s goes by that goal's measure", (goal, order) => {
  const { ranking } = roundRobinReport(settingsOf(`--goal=${goal}`), pairings, 3);
  expect(ranking.map(({ name }) => name).join("")).toBe(order);
});

test("a bot's overall figures are its means and totals, with a narrower interval", () => {
  const { ranking, deals } = roundRobinReport(settingsOf("--goal=points"), pairings, 3);
  expect(deals).toBe(30);
  expect(ranking[0]).toMatchObject({
    name: "b",
    winRate: expect.closeTo(0.55),
    interval: [expect.closeTo(0.55 - 0.1 / Math.SQRT2, 6), expect.closeTo(0.55 + 0.2 / Math.SQRT2, 6)],
    meanPoints: 1.5,
    faults: 4,
    millisecondsPerMove: 2,
  });
});

test("a round robin that was stopped early shows its pairings, and ranks nobody", () => {
  const text = formatReport(roundRobinReport(settingsOf("--goal=win"), pairings.slice(0, 2), 3));
  expect(text).toMatch(/Pairing 1.*Pairing 2.*There is no overall ranking/s);
});
