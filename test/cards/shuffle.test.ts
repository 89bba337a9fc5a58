import { kingsCorner, palace, seededRandom } from "cardshed";
import { expect, onTestFinished, test, vi } from "vitest";
import { expectError, GAMES } from "../support/games";

// The deal for a seed is a promise to users: never update these.
const PINNED = [
  [
    "demo",
    "AS 5C 6C 8C 9H 7C KH 7S 3C AD 4D TD 7D 7H JH 4C 4H 2H 9D 6D 3S TC 8H QS TH QD 6S 9C JS 3H QC JD 5H KC KD 3D 2S 8S 5S TS JC 8D 4S 2D 9S 6H KS QH 2C 5D AC AH",
  ],
  [
    1,
    "QS 6C 4H TC 4C 9H 8H 8C QH 9C 9S AD TS JH AH 6H 5C 7C 2S JS 5H 7H KC 6D TD 3C 5D 5S AC QD 6S JD 8S 3D 3S QC 7D 2H 4S 2C 2D TH KH KD JC AS 3H 4D 9D KS 7S 8D",
  ],
  [
    "♠ a longer seed 🂡",
    "AD 2S 2C QD 6S 5C 2H JH 3H 5S AH AC TD QS QH TH 7H TS 8H 4H QC 9D 8D 7D 4S JS 4D 5D KC 9S 6H KH 6D JC TC KD 8C 3S 2D 3D AS 4C 7S JD 9H 8S 6C 5H KS 7C 3C 9C",
  ],
];
const TWO_DECKS_WITH_JOKERS =
  "3D 7S 5C 8D 5S 3C 2C 4C 8C 4S 3D 6H QH 8S 9C 5H 3H TH KS TS QC 5C 2H TD 6S KH JS 8H TC 4H 4S 5S 7C 9S 3S 8H 4D 4D 4C 7D JS 9H 3C JD 2C 8C 6C 9C 8S 6C KD TC 6H QH TH AH KC XR 7S XR QC 9D AS 9D KD 9S 5D 2S 9H JD AS AH 5H JH 2S AC 6S 4H JC 7H QS XB 3H 7D TS XB KS 8D KH 5D QD 6D TD 6D 7H 3S AC AD KC AD JC QS 2H QD 7C 2D JH 2D";

const stockOf = (seed) => kingsCorner.deal({ players: 2, seed }).stock.join(" ");

test.each(PINNED)("the deal for the seed %j never changes", (seed, order) => {
  for (const game of GAMES)
    expect(game.deal({ players: 3, seed })).toEqual(game.deal({ players: 3, order: order.split(" ") }));
});

test("nor does that of a larger pack", () => {
  const table = { players: 8, rules: { decks: 2, jokers: 2 } };
  expect(palace.deal({ ...table, seed: "big" })).toEqual(
    palace.deal({ ...table, order: TWO_DECKS_WITH_JOKERS.split(" ") }),
  );
});

test("all of a seed counts", () => {
  const long = "x".repeat(5000);
  const seeds = [`${long}a`, `${long}b`, 1, 1.5, 2 ** 32 + 1, "", "\uD800", "\uD801"];
  expect(new Set(seeds.map(stockOf)).size).toBe(seeds.length);
  expect(stockOf(1)).toBe(stockOf("1"));
});

test("without a seed the shuffle comes from crypto.getRandomValues alone", () => {
  expect(stockOf(undefined)).not.toBe(stockOf(undefined));
  const fixed = vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.fill(7));
  expect(stockOf(undefined)).toBe(stockOf(undefined));
  fixed.mockRestore();
});

test("every card is as likely in every place", () => {
  const counts = new Map();
  const deals = 2600;
  for (let seed = 0; seed < deals; seed++) {
    const { players, piles, stock } = kingsCorner.deal({ players: 2, seed });
    for (const [place, card] of [
      ...players.flatMap(({ hand }) => hand),
      ...Object.values(piles).flat(),
      ...stock,
    ].entries()) {
      counts.set(card + place, (counts.get(card + place) ?? 0) + 1);
    }
  }
  expect(counts.size).toBe(52 * 52);
  // The statistic has a mean of 52 × 51 and a standard deviation of about 73.
  const spread = [...counts.values()].reduce(
    (sum, count) => sum + (count - deals / 52) ** 2 / (deals / 52),
    0,
  );
  expect(Math.abs(spread - 52 * 51)).toBeLessThan(4 * 73);
});

test("seededRandom repeats, differs by seed and is even over [0, 1)", () => {
  const draw = (seed) => Array.from({ length: 5000 }, seededRandom(seed));
  expect(draw(1)).toEqual(draw("1"));
  expect(draw(1)).not.toEqual(draw(2));
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(Math.abs(draw(1).filter((value) => Math.floor(value * 10) === tenth).length - 500)).toBeLessThan(
      85,
    );
  }
  for (const seed of [undefined, Number.NaN, {}])
    expectError(() => seededRandom(seed), "invalid-options", "seed");
});

test("without crypto an unseeded deal is refused, and a seeded one works", () => {
  vi.stubGlobal("crypto", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  expect(() => palace.deal({ players: 2 })).toThrow(
    expect.objectContaining({ code: "invalid-options", message: expect.stringContaining("polyfill") }),
  );
  expect(palace.deal({ players: 2, seed: 1 }).stock).toHaveLength(34);
});

test("a platform that refuses random numbers, as a Worker does outside a request, gives a coded error", () => {
  const refusing = vi.spyOn(crypto, "getRandomValues").mockImplementation(() => {
    throw new Error("Disallowed operation called within global scope");
  });
  try {
    expectError(() => palace.deal({ players: 2 }), "invalid-options", "inside a request handler");
  } finally {
    refusing.mockRestore();
  }
});
