import {
  CardshedError,
  CORNERS,
  cardName,
  colorOf,
  compareCards,
  formatCard,
  isCard,
  parseCard,
  RANKS,
  rankOf,
  SIDES,
  SPOTS,
  SUITS,
  suitOf,
} from "cardshed";
import { expect, test } from "vitest";
import { expectError } from "../support/games";

test("a card has a rank, a suit, a colour and a name", () => {
  const facts = (card) => [rankOf(card), suitOf(card), colorOf(card), cardName(card)];
  expect(facts("TH")).toEqual(["T", "H", "red", "ten of hearts"]);
  expect(facts("2D")).toEqual(["2", "D", "red", "two of diamonds"]);
  expect(facts("AC")).toEqual(["A", "C", "black", "ace of clubs"]);
  expect(facts("XR")).toEqual(["X", null, "red", "red joker"]);
  expect(facts("XB")).toEqual(["X", null, "black", "black joker"]);
  expect(cardName("??")).toBe("hidden card");
});

test.each(["??", "10H", "th", "XH", "7R", "7H\n", "", 7, null, undefined, [["7H"]]])(
  "%j is no card",
  (value) => {
    expect(isCard(value)).toBe(false);
    for (const helper of [rankOf, suitOf, colorOf])
      expectError(() => helper(value), "invalid-text", "not a card");
  },
);

test.each([
  "10h",
  "H10",
  "ht",
  "♥10",
  "♥ 10",
  "10 h",
  "10-H",
  "Ten of Hearts",
  "10 of hearts",
  "ten heart",
  "Th",
  "tH",
  "10♥",
  "10♥\uFE0F",
  "10♥\uFE0E",
  "10 ♥",
  "T♡",
  "10❤️",
  " 10H, ",
  "１０Ｈ",
  "\uFEFF10h\r\n",
])("%j reads as the ten of hearts", (text) => expect(parseCard(text)).toBe("TH"));

test("every card reads back, by letter and by sign", () => {
  for (const rank of RANKS) {
    for (const [i, suit] of SUITS.entries()) {
      expect([parseCard(`${rank}${suit}`.toLowerCase()), parseCard(rank + "♣♦♥♠"[i])]).toEqual([
        rank + suit,
        rank + suit,
      ]);
    }
  }
  expect(parseCard("xr")).toBe("XR");
  const cards = ["XR", "XB", ...RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit))];
  expect(cards.map(cardName).map(parseCard)).toEqual(cards);
  expect(cards.slice(2).map(([rank, suit]) => parseCard(suit + rank))).toEqual(cards.slice(2));
});

test.each(["", "1h", "110h", "10", "7H 7S", "??", "joker", "hidden card", "hearts", "7 H S", 10, null])(
  "%j does not read as a card",
  (text) => {
    expectError(() => parseCard(text), "invalid-text");
  },
);

test("the constants cannot be changed", () => {
  expect(SPOTS).toEqual(["N", "E", "S", "W", "NE", "SE", "SW", "NW"]);
  expect([RANKS, SUITS, SIDES, CORNERS, SPOTS].every(Object.isFrozen)).toBe(true);
});

test("instanceof tells our errors from others, and a subclass from its base", () => {
  class Special extends CardshedError {}
  const plain = new CardshedError("forbidden", "no");
  expect(
    [plain, new Special("forbidden", "no"), new Error("no"), null].map(
      (error) => error instanceof CardshedError,
    ),
  ).toEqual([true, true, false, false]);
  expect([plain instanceof Special, plain instanceof Error, plain.name]).toEqual([
    false,
    true,
    "CardshedError",
  ]);
});

test("cards print with their signs, and sort by rank and then suit", () => {
  expect(["TH", "2C", "QD", "AS", "XR", "??"].map(formatCard)).toEqual(["10♥", "2♣", "Q♦", "A♠", "XR", "??"]);
  expect(["XR", "AS", "XB", "TH", "2S", "TC"].sort(compareCards)).toEqual([
    "2S",
    "TC",
    "TH",
    "AS",
    "XB",
    "XR",
  ]);
  expectError(() => compareCards("2C", "??"), "invalid-text");
});
