import { palace, RANKS, SUITS } from "cardshed";
import { expect, test } from "vitest";
import { after, expectError, listed, moveOf, withHands } from "../support/games";

const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** Two players with one slot and one hand card: face down, face up and hand for each in turn, then the stock. */
function dealt(cards, rules) {
  const first = cards.split(" ");
  const order = [...first, ...PACK.filter((card) => !first.includes(card))];
  return palace.deal({ players: 2, order, rules: { handSize: 1, tableSize: 1, ...rules } });
}

const refusal = (state, text) => palace.checkMove(state, moveOf(palace, text));

test("the order of the legal moves never changes", () => {
  const state = withHands(palace, ["AS 5S 2D 5C 5H 3D", "9C"], {
    pile: ["4C"],
    stock: ["6D"],
    rules: { chanceCard: true, pickUpAnyTime: true },
  });
  expect(listed(palace, state)).toEqual([
    "play 2D",
    "play 5C",
    "play 5H",
    "play 5S",
    "play 5C 5H",
    "play 5C 5S",
    "play 5H 5S",
    "play 5C 5H 5S",
    "play AS",
    "flipStock",
    "pickUp",
  ]);
});

test("with setup choose, nobody sees the cards that could lie face up", () => {
  const state = dealt("4C 4D 9C 9D 5C 5D", { setup: "choose" });
  expect(state.players[0]).toMatchObject({ hand: ["9C", "5C"], faceUp: [null], faceDown: ["4C"] });
  expect(after(palace, state, "0 arrange 5C").players[0]).toMatchObject({
    hand: ["9C"],
    faceUp: ["5C"],
    known: [],
  });
});

test("with firstDealt, a face-up card beats one of its rank in a hand, but not a lower one", () => {
  const starter = (cards) => dealt(cards, { starter: "firstDealt", setup: "none" }).turn;
  expect(["AC AD 9C 3D 3C 5D", "AC AD 9C 4D 3C 5D", "AC AD 2C KD 2H 2D"].map(starter)).toEqual([1, 0, 1]);
});

test("the lowest opening forces the starter's lowest rank, once", () => {
  const state = dealt("AC AD KC KD 2C 2D 5C 5D", {
    handSize: 2,
    setup: "none",
    opening: "lowest",
    chanceCard: true,
  });
  expect(listed(palace, state)).toEqual(["play 5C"]);
  expect(refusal(state, "0 play 2C")).toMatchObject({
    code: "must-play",
    message: expect.stringContaining("a 5"),
  });
  expect(refusal(state, "0 flipStock").code).toBe("must-play");
  expect(listed(palace, after(palace, state, "0 play 5C"))).toEqual(["play 2D", "play 5D", "flipStock"]);
});

test("a turned-up card limits the first play, and does nothing else", () => {
  const state = dealt("AC AD KC KD 5C 6D TS", { setup: "none", opening: "turnUp" });
  expect([state.pile, state.burned, listed(palace, state)]).toEqual([["TS"], [], ["pickUp"]]);
  const full = palace.deal({
    players: 4,
    seed: 1,
    rules: { tableSize: 5, setup: "none", opening: "turnUp" },
  });
  expect([full.stock, full.pile]).toEqual([[], []]);
});

test("a burn cancels skips and reverses, and fourBurns can be off", () => {
  const rules = { specials: { 8: ["skip", "reverse"] } };
  const table = (more) =>
    withHands(palace, ["8S 4H", "9C", "9D"], { pile: ["8C", "8D", "8H"], rules: { ...rules, ...more } });
  expect(after(palace, table({}), "0 play 8S")).toMatchObject({ turn: 0, direction: 1, pile: [] });
  expect(after(palace, table({ fourBurns: false }), "0 play 8S")).toMatchObject({ turn: 1, direction: -1 });
});

test("of two equal face-up cards, the one in the lower slot goes first", () => {
  const state = palace.fromPosition({
    players: [{ faceUp: ["9H", "5H", "5H"] }, { hand: ["9C"] }],
    rules: { decks: 2 },
  });
  const { events, state: next } = palace.step(state, moveOf(palace, "0 play 5H"));
  expect([events[0].slots, next.players[0].faceUp]).toEqual([[1], ["9H", null, "5H"]]);
});

test("a refusal tells the player what would fit", () => {
  const message = (hand, pile, rules) =>
    refusal(withHands(palace, [hand, "4C"], { pile: [pile], rules }), `0 play ${hand}`).message;
  expect(message("7H", "9S")).toBe("7H does not fit on 9S: play a 9 or higher");
  expect(message("7H 7S", "AS")).toBe("7H 7S do not fit on AS: play an ace or higher");
  expect(message("9H", "7S", { sevenForcesLower: true })).toBe("9H does not fit on 7S: play a 7 or lower");
  expect(message("TH", "7S", palace.presets.backpacker)).toBe(
    "TH does not fit on 7S: play a 7 or lower, and not a 10",
  );
});

test("situation gives the zone, the card to beat and the ranks that fit, from a state or a view", () => {
  const state = palace.fromPosition({
    players: [{ hand: ["9H"] }, { faceUp: ["4C"] }, { faceDown: ["5C"] }, {}],
    pile: ["7C", "3C"],
    rules: { ...palace.presets.backpacker, jokers: 1 },
  });
  for (const table of [state, palace.viewFor(state, null)]) {
    expect([0, 1, 2, 3].map((seat) => palace.situation(table, seat).zone)).toEqual([
      "hand",
      "faceUp",
      "faceDown",
      null,
    ]);
    expect(palace.situation(table, 0)).toMatchObject({ toBeat: "7C", ranksThatFit: [..."234567X"] });
  }
  expect(palace.situation(withHands(palace, ["5H", "6H"]), 0)).toEqual({
    zone: "hand",
    toBeat: null,
    ranksThatFit: RANKS,
  });
  expectError(() => palace.situation(state, 4), "invalid-options", "seat");
});

test("ties share a place", () => {
  const state = after(palace, withHands(palace, ["5H", "6H 7H", "8H 9H", "JH QH KH"]), "0 play 5H");
  expect(palace.score(state)).toEqual({
    over: true,
    ending: "out",
    points: [0, 2, 2, 3],
    places: [1, 2, 2, 4],
    winners: [0],
  });
});

test("a pick-up without its face-up card is asked for one only if that would help", () => {
  const bare = (faceUp) =>
    refusal(
      palace.fromPosition({
        players: [{ faceUp }, { hand: ["9C"] }],
        pile: ["8C"],
        rules: { takeFaceUp: true },
      }),
      "0 pickUp",
    );
  expect(bare(["4H"])).toMatchObject({ code: "not-available", message: "Name a face-up card to take too" });
  expect(bare(["KH"])).toMatchObject({
    code: "not-available",
    message: expect.stringContaining("a card that fits"),
  });
});

test("cardToBeat follows a caller's rules when they change between calls", () => {
  const rules = structuredClone(palace.deal({ players: 2, seed: 1 }).rules);
  expect(palace.cardToBeat(["9C", "3D"], rules)).toBe("3D");
  rules.specials[3] = ["transparent"];
  expect(palace.cardToBeat(["9C", "3D"], rules)).toBe("9C");
});
