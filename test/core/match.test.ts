import { createMatch, recordDeal } from "cardshed";
import { expect, test } from "vitest";
import { expectError, viaJson } from "../support/games";

const scored = (...points) => ({ over: true, ending: "out", points, places: [], winners: [] });

test("the deal passes clockwise, and a match ends when a total reaches the target", () => {
  const start = createMatch({ players: 3, target: 25 });
  expect(start).toMatchObject({ totals: [0, 0, 0], dealer: 2, over: false, winners: [] });
  const first = recordDeal(start, scored(0, 24, 3));
  expect(first).toMatchObject({ totals: [0, 24, 3], dealer: 0, over: false, winners: [] });
  const last = recordDeal(viaJson(first), scored(4, 1, 0));
  expect(last).toMatchObject({ totals: [4, 25, 3], dealer: 1, over: true, winners: [2] });
  expectError(() => recordDeal(last, scored(0, 0, 0)), "game-over");
});

test("a match of some deals can be shared", () => {
  expect(
    [scored(0, 5), scored(5, 0)].reduce(recordDeal, createMatch({ players: 2, deals: 2 })),
  ).toMatchObject({ over: true, winners: [0, 1] });
});

test("bad options, sheets and scores are refused", () => {
  for (const options of [{ players: 2 }, { players: 2, target: 5, deals: 1 }, { players: 2, target: 0 }]) {
    expectError(() => createMatch(options), "invalid-options", "options.target");
  }
  const match = createMatch({ players: 2, deals: 2 });
  expectError(() => recordDeal(match, { ...scored(1, 2), over: false }), "invalid-options", "over");
  expectError(() => recordDeal(match, scored(1, 2, 3)), "invalid-options", "2 seats");
  for (const damage of [
    { format: 2 },
    { dealer: 2 },
    { deals: null },
    { played: 9 },
    { over: true },
    { winners: [7] },
  ]) {
    expectError(() => recordDeal({ ...match, ...damage }, scored(1, 2)), "invalid-state", "match");
  }
});
