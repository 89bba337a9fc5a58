import { kingsCorner, RANKS, SUITS } from "cardshed";
import { expect, test } from "vitest";
import { after, listed, moveOf, withHands } from "../support/games";

const SIDES = { N: ["9H"], E: ["3C"], S: ["3S"], W: ["AD"] };
const table = (hands, rules, rest) => withHands(kingsCorner, hands, { piles: SIDES, rules, ...rest });

test("the order of the legal moves never changes", () => {
  const state = withHands(kingsCorner, ["KS 8S", "5C"], {
    piles: { N: ["9H"], E: ["TS"], S: ["3S"], NE: ["KD"], SE: ["KH"] },
  });
  expect(listed(kingsCorner, state)).toEqual([
    "play 8S N",
    "play 8S W",
    "play KS W",
    "play KS SW",
    "play KS NW",
    "movePile N E",
    "endTurn",
  ]);
});

test("a card fits just on the next rank up in the other colour", () => {
  const pack = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
  const height = (card) => "A23456789TJQK".indexOf(card[0]);
  for (const top of pack) {
    const hand = pack.filter((card) => card !== top);
    const state = withHands(kingsCorner, [hand.join(" "), top], { piles: { N: [top] }, rules: { decks: 2 } });
    const fitting = hand.filter(
      (card) => kingsCorner.checkMove(state, { type: "play", player: 0, card, to: "N" }).ok,
    );
    expect(fitting).toEqual(
      hand.filter((card) => height(card) === height(top) - 1 && /[DH]/.test(card) !== /[DH]/.test(top)),
    );
  }
});

test("a refusal tells the player what would fit", () => {
  const state = table(["5H", "5C"], {}, { piles: { ...SIDES, S: ["2S"] } });
  expect(
    ["play 5H N", "play 5H S", "play 5H W", "play 5H NE", "movePile N N"].map(
      (text) => kingsCorner.checkMove(state, kingsCorner.parseMove(text, 0)).message,
    ),
  ).toEqual([
    "5H does not fit on 9H: it takes a black 8",
    "5H does not fit on 2S: it takes a red ace",
    "5H does not fit on AD: nothing goes on an ace",
    "5H does not fit at NE: only a king opens a corner",
    "A pile cannot move onto itself",
  ]);
});

test("if opening kings use up the cards, sides stay empty", () => {
  const rest = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)).filter(
    (card) => !["KC", "KD", "5C", "6C"].includes(card),
  );
  const state = kingsCorner.deal({
    players: 4,
    order: [...rest, "KC", "5C", "KD", "6C"],
    rules: { handSize: 12, openingKings: "corner" },
  });
  expect(state.piles).toEqual({ N: ["5C"], S: ["6C"], E: [], W: [], NE: ["KC"], SE: ["KD"], SW: [], NW: [] });
});

test("a king is not late when every corner is taken", () => {
  const piles = { ...SIDES, NE: ["KC"], SE: ["KD"], SW: ["KH"], NW: ["KS"] };
  for (const kings of ["penalty", "forced"]) {
    expect(
      after(kingsCorner, table(["KS", "5C"], { kings, decks: 2 }, { piles }), "0 endTurn").players[0].penalty,
    ).toBe(0);
  }
});

test("of two equal kings the charged one is played first", () => {
  const state = table(
    ["KS 5H", "5C"],
    { kings: "penalty", kingPenalty: 5, decks: 2 },
    { stock: ["JC", "JD", "KS"] },
  );
  const next = after(kingsCorner, state, "0 endTurn", "1 endTurn", "0 play KS NE");
  expect(next.players[0]).toMatchObject({ lateKings: [], penalty: 5 });
  expect(after(kingsCorner, next, "0 endTurn").players[0]).toMatchObject({ lateKings: ["KS"], penalty: 10 });
});

test("whoever went out is first, whatever their penalties", () => {
  const state = after(
    kingsCorner,
    table(["KS", "5C"], { kings: "penalty" }),
    "0 endTurn",
    "1 endTurn",
    "0 play KS NE",
  );
  expect(kingsCorner.score(state)).toMatchObject({ points: [3, 1], places: [1, 2], winners: [0] });
});

test("a second idle lap blocks the game, and a tie shares the win", () => {
  const state = after(kingsCorner, table(["5H", "5C"]), "0 endTurn", "1 endTurn", "0 endTurn", "1 endTurn");
  expect(kingsCorner.score(state)).toMatchObject({ ending: "blocked", winners: [0, 1] });
});

test("a table of points can be given", () => {
  const scoring = Object.fromEntries(RANKS.map((rank, i) => [rank, i]));
  expect(kingsCorner.score(table(["2H 4H", "AC"], { scoring })).points).toEqual([2, 12]);
});

test("a moved pile can fill a corner and clear it", () => {
  const state = table(["5H", "5C"], { clearFullCorners: true }, { piles: { W: ["AD"], NE: ["2S"] } });
  expect(kingsCorner.step(state, moveOf(kingsCorner, "0 movePile W NE")).events[1]).toEqual({
    type: "cleared",
    spot: "NE",
    cards: ["2S", "AD"],
  });
});
