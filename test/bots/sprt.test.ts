import { seededRandom } from "cardshed";
import { sprt } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { addDeal, NO_DEALS } from "../../src/bots/tournament/duel";
import { testDuel } from "../../src/bots/tournament/sprt";
import { cases, expectError } from "../support/games";

const setting = { format: 1, game: "palace", variants: [], rules: {}, names: ["new", "old"] };
const dealOf = (deal, wins) => ({
  ...setting,
  deal,
  seed: `s/${deal}`,
  games: wins.map((won) => ({ seats: [0, 1], wins: [won, 1 - won], points: [0, 0] })),
});
const claims = { elo0: 0, elo1: 80 };

/** The verdict of a test that is looked at after every deal. `alike` is how often a deal's second game repeats its first. */
function verdictAt(elo, alike, options, random) {
  const rate = 1 / (1 + 10 ** (-elo / 400));
  for (let duel = NO_DEALS; ; ) {
    const first = Number(random() < rate);
    duel = addDeal(duel, dealOf(0, [first, random() < alike ? first : Number(random() < rate)]));
    const { verdict } = testDuel(duel, options);
    if (verdict !== null) return verdict;
  }
}

function expectErrorRates(verdictAt, { elo0, elo1, alpha = 0.05, beta = 0.05 }, runs) {
  for (const [wrong, elo, stated] of [
    ["better", elo0, alpha],
    ["not-better", elo1, beta],
  ]) {
    const found = Array.from({ length: runs }, () => verdictAt(elo)).filter((each) => each === wrong).length;
    // Two standard errors above; the test overshoots its bounds, which makes it somewhat safer than stated.
    expect(found / runs).toBeLessThan(stated + 2 * Math.sqrt(stated / runs));
    expect(found / runs).toBeGreaterThan(stated / 5);
  }
}

test.each([
  [0, claims],
  [0.7, claims],
  [0, { ...claims, alpha: 0.1, beta: 0.02 }],
  [0.7, { elo0: 400, elo1: 600 }],
  [0, { elo0: -600, elo1: -400 }],
])("the error rates are as stated when a deal's games are %d alike, with %j", (alike, options) => {
  const random = seededRandom(`sprt/${alike}`);
  expectErrorRates((elo) => verdictAt(elo, alike, options, random), options, cases(600, 800));
});

describe("at a table of four", () => {
  /** A game that `winner` wins, and in which only `loser` is last and has many points. */
  const gameOf = (winner, loser) => ({
    wins: [0, 1, 2, 3].map((bot) => Number(bot === winner)),
    places: [0, 1, 2, 3].map((bot) => (bot === winner ? 1 : bot === loser ? 4 : 2)),
    points: [0, 1, 2, 3].map((bot) => (bot === winner ? 0 : bot === loser ? 30 : 1)),
  });
  const tableOf = (deal, goal, games) => ({ ...dealOf(deal, []), names: [..."abcd"], goal, games });
  const verdictOn = (goal, games) =>
    sprt(
      Array.from({ length: 200 }, (_, deal) => tableOf(deal, goal, games)),
      claims,
    ).verdict;

  test("the first two bots are compared on the goal", () => {
    // The first wins more often than the second, and also comes last more often.
    const games = [gameOf(0, 2), gameOf(0, 3), gameOf(1, 0), gameOf(2, 0)];
    expect([undefined, "notLast", "points"].map((goal) => verdictOn(goal, games))).toEqual([
      "better",
      "not-better",
      "not-better",
    ]);
    const careful = [gameOf(1, 2), gameOf(1, 3), gameOf(0, 1), gameOf(2, 1)];
    expect([undefined, "notLast", "points"].map((goal) => verdictOn(goal, careful))).toEqual([
      "not-better",
      "better",
      "better",
    ]);
  });

  test("a forfeit saves no points, and negative points count", () => {
    expect(verdictOn("points", [{ ...gameOf(0, 1), fault: { bot: 0 } }])).toBe("not-better");
    expect(verdictOn("points", [{ ...gameOf(0, 1), points: [-9, -3, 4, 8] }])).toBe("better");
  });

  test("the error rates are as stated", () => {
    const random = seededRandom("four");
    const options = { elo0: 0, elo1: 120 };
    const verdictAt = (elo) => {
      const loser = () => (random() < 0.5 ? 2 : Number(random() < 1 / (1 + 10 ** (-elo / 400))));
      for (let duel = NO_DEALS; ; ) {
        const games = Array.from({ length: 4 }, () => gameOf(3, loser()));
        duel = addDeal(duel, tableOf(0, "notLast", games));
        const { verdict } = testDuel(duel, options);
        if (verdict !== null) return verdict;
      }
    };
    expectErrorRates(verdictAt, options, cases(600, 800));
  });
});

test("a result that was changed in place is read as it is now", () => {
  const results = Array.from({ length: 30 }, (_, deal) => dealOf(deal, [1, 1]));
  expect(sprt(results, claims).verdict).toBe("better");
  for (const { games } of results) for (const game of games) game.wins = [0, 1];
  expect(sprt(results, claims).verdict).toBe("not-better");
});

test("it has no verdict on nothing, or on a few deals that all went one way", () => {
  expect(sprt([], claims)).toEqual({
    llr: 0,
    bounds: [Math.log(0.05 / 0.95), Math.log(0.95 / 0.05)],
    verdict: null,
  });
  const sweep = (deals) =>
    sprt(
      Array.from({ length: deals }, (_, deal) => dealOf(deal, [1, 1])),
      claims,
    ).verdict;
  expect([sweep(3), sweep(30)]).toEqual([null, "better"]);
});

test("bad claims and results are refused", () => {
  for (const [options, field] of [
    [{ elo0: 0 }, "elo1"],
    [{ elo0: 5, elo1: 5 }, "elo1"],
    [{ ...claims, alpha: 0.5 }, "alpha"],
  ]) {
    expectError(() => sprt([], options), "invalid-options", `options.${field}`);
  }
  const results = [dealOf(0, [1, 0]), dealOf(1, [1, 1])];
  expectError(() => sprt([...results, results[1]], claims), "invalid-options", "repeats deal 1");
  expectError(() => sprt([results[0], {}], claims), "invalid-options", "results.1");
  expectError(() => sprt([{ ...results[0], format: "x" }], claims), "invalid-options", "results.0.format");
});
