import { createMatch, losers, recordDeal } from "cardshed";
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

const placed = (...places) => ({ ...scored(...places.map(() => 7)), places });

test("the losers are the seats in last place of a finished game, unless all tie", () => {
  const all = [placed(1, 2, 3), placed(2, 1, 2), placed(1, 1, 1), { ...placed(1, 2, 3), over: false }];
  expect(all.map(losers)).toEqual([[2], [0, 2], [], []]);
  for (const junk of [null, {}, placed(0, 1)]) expectError(() => losers(junk), "invalid-options", "score");
});

test("a match can count losses or places, so that who lost twice finishes behind who lost once", () => {
  const games = [placed(1, 2, 3), placed(2, 1, 3), placed(3, 1, 2)];
  const totals = (count) =>
    games.reduce(
      (match, score) => recordDeal(viaJson(match), score),
      createMatch({ players: 3, deals: 3, count }),
    );
  expect(["points", "losses", "places"].map(totals)).toMatchObject([
    { totals: [21, 21, 21] },
    { totals: [1, 0, 2], winners: [1] },
    { totals: [3, 1, 5] },
  ]);
});

test("the loser can deal: of several the first from the dealer's left, and with none the next seat", () => {
  const match = createMatch({ players: 4, deals: 9, dealer: 1, nextDealer: "loser" });
  const games = [placed(4, 1, 2, 3), placed(1, 4, 2, 3), placed(3, 1, 2, 3), placed(1, 1, 1, 1)];
  expect([match.dealer, ...games.map((score) => recordDeal(match, score).dealer)]).toEqual([1, 0, 1, 3, 2]);
  expectError(() => recordDeal(match, scored(1, 2, 3, 4)), "invalid-options", "score.places");
  for (const [field, value] of Object.entries({ dealer: 4, nextDealer: "winner", count: "wins" })) {
    expectError(
      () => createMatch({ players: 4, deals: 1, [field]: value }),
      "invalid-options",
      `options.${field}`,
    );
  }
});
