import { seededRandom } from "cardshed";
import { sprt } from "cardshed/bots";
import { expect, test } from "vitest";
import { expectError } from "../support/games";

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
  const results = [];
  for (;;) {
    const first = Number(random() < rate);
    results.push(dealOf(results.length, [first, random() < alike ? first : Number(random() < rate)]));
    const { verdict } = sprt(results, options);
    if (verdict !== null) return verdict;
  }
}

test.each([
  [0, {}],
  [0.7, {}],
  [0, { alpha: 0.1, beta: 0.02 }],
])(
  "the error rates are as stated when a deal's games are %d alike, with %j",
  (alike, { alpha = 0.05, beta = 0.05 }) => {
    const random = seededRandom(`sprt/${alike}`);
    const runs = 800;
    const rateOf = (verdict, elo) =>
      Array.from({ length: runs }, () => verdictAt(elo, alike, { ...claims, alpha, beta }, random)).filter(
        (each) => each === verdict,
      ).length / runs;
    const found = [rateOf("better", claims.elo0), rateOf("not-better", claims.elo1)];
    for (const [i, stated] of [alpha, beta].entries()) {
      // Two standard errors above; the test overshoots its bounds, which makes it somewhat safer than stated.
      expect(found[i]).toBeLessThan(stated + 2 * Math.sqrt(stated / runs));
      expect(found[i]).toBeGreaterThan(stated / 4);
    }
  },
);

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

test("bad claims and results are refused, in a list that it has seen before too", () => {
  for (const [options, field] of [
    [{ elo0: 0 }, "elo1"],
    [{ elo0: 5, elo1: 5 }, "elo1"],
    [{ ...claims, alpha: 0.5 }, "alpha"],
  ]) {
    expectError(() => sprt([], options), "invalid-options", `options.${field}`);
  }
  const results = [dealOf(0, [1, 0]), dealOf(1, [1, 1])];
  sprt(results, claims);
  expectError(() => sprt([...results, results[1]], claims), "invalid-options", "repeats deal 1");
  expectError(() => sprt([results[0], {}], claims), "invalid-options", "results.1");
  const three = { ...results[0], names: ["a", "b", "c"], games: [{ wins: [1, 0, 0], points: [0, 0, 0] }] };
  expectError(() => sprt([three], claims), "invalid-options", "two bots");
});
