import { kingsCorner, palace, seededRandom, toRecord } from "cardshed";
import { analyse, botsFor, playGame, review } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { meansInOrder } from "../../src/bots/search/in-order";
import { declaredJoker } from "../released/1.1.0/variants/declared-joker";
import { noSpecialFinish } from "../released/1.1.0/variants/no-special-finish";
import { cases, expectError, GAMES, moveOf, walk, withHands } from "../support/games";
import { withChaos } from "../support/variants";

const seeded = (more) => ({ iterations: 60, random: seededRandom(1), ...more });
const hints = (game, state, options, seat = 0) => analyse(game, game.viewFor(state, seat), seeded(options));

describe.each([palace, palace.withVariants(noSpecialFinish)])("Palace %#", (game) => {
  // The 5 lets the other player out; the king makes them pick up.
  const puzzle = withHands(game, ["5H KH", "9C"], { pile: ["4C"] });

  test("analyse gives each move, best first, with its figures", () => {
    const [first, second] = hints(game, puzzle);
    expect([first, second]).toMatchObject([
      { move: { cards: ["KH"] }, rollouts: 30 },
      { move: { cards: ["5H"] }, winRate: 0, rollouts: 30 },
    ]);
    expect(first.value).toBeGreaterThan(second.value);
    expect(hints(game, puzzle, {}, 1)).toEqual([]);
  });

  test("review finds the mistake, and skips other seats, forced moves and resigning", () => {
    const record = (...texts) =>
      toRecord(
        game,
        puzzle,
        texts.map((text) => moveOf(game, text)),
      );
    const [mistake, ...others] = review(game, JSON.stringify(record("0 play 5H", "1 play 9C")), 0, seeded());
    expect([mistake, others]).toMatchObject([
      { index: 0, played: { cards: ["5H"] }, best: { cards: ["KH"] } },
      [],
    ]);
    expect(mistake.loss).toBeGreaterThan(0.5);
    const sound = toRecord(game, puzzle, [
      moveOf(game, "0 play KH"),
      moveOf(game, "1 pickUp"),
      { type: "resign", player: 0 },
    ]);
    expect([review(game, sound, 0, seeded()), review(game, sound, 1, seeded())]).toMatchObject([
      [{ loss: 0, best: { cards: ["KH"] } }],
      [],
    ]);
  });
});

test("moves that differ only by suit or slot are given once, and a sure win comes first", () => {
  const texts = (state) => hints(palace, state).map(({ move }) => palace.formatMove(move));
  expect(texts(withHands(palace, ["5H 5S", "9C"]))).toEqual(["play 5H 5S", "play 5H"]);
  expect(texts(palace.fromPosition({ players: [{ faceDown: ["5H", "5S"] }, { hand: ["9C"] }] }))).toEqual([
    "flip 0",
  ]);
  const corner = withHands(kingsCorner, ["QH 4H", "5C"], { piles: { E: ["3C"], S: ["AS"], W: ["AC"] } });
  expect(hints(kingsCorner, corner, { goal: "points" })[0]).toMatchObject({
    move: { card: "4H" },
    winRate: 1,
  });
});

test("a review blames neither a winning move in another order nor the slot of a blind flip", () => {
  const other = { hand: ["3C", "4D"], faceUp: ["6C"] };
  for (const [own, text] of [
    [{ hand: ["AH", "AC"] }, "0 play AH AC"],
    [{ faceDown: ["3D", "9D", "AS"] }, "0 flip 2"],
  ]) {
    const start = palace.fromPosition({
      players: [own, other],
      pile: ["2S"],
      rules: { pickUpAnyTime: true },
    });
    const played = moveOf(palace, text);
    expect(review(palace, toRecord(palace, start, [played]), 0, seeded({ iterations: 400 }))).toMatchObject([
      { index: 0, played, best: played, loss: 0 },
    ]);
  }
});

test("it weighs choices, moves out of turn, and a seat that arranges before a lower one", () => {
  const game = palace.withVariants(declaredJoker);
  expect(
    hints(game, withHands(game, ["XR 4H", "9C"], { pile: ["KC"], rules: { jokers: 1 } }))[0].move.choice,
  ).toMatch(/[TJQKA]/);
  const jump = withHands(palace, ["3C", "8H 4S"], { pile: ["8C", "8D", "8S"], rules: { jumpIn: true } });
  expect(hints(palace, jump, {}, 1)).toMatchObject([{ move: { player: 1, cards: ["8H"] }, winRate: 1 }]);
  expect(hints(palace, palace.deal({ players: 3, seed: 1 }), { goal: "notLast" }, 2)[0].move).toMatchObject({
    type: "arrange",
    player: 2,
  });
});

describe.each(GAMES)("$id", (plain) => {
  test("a review depends on nothing that the seat could not see, under any hooks", () => {
    for (const game of [plain, withChaos(plain)]) {
      const [{ before, move }] = walk(game, { deal: { players: 2, seed: 3 } }, 1);
      const other = game.sampleState(game.viewFor(before, move.player), seededRandom(2));
      const [one, two] = [before, other].map((start) =>
        review(game, toRecord(game, start, [move]), move.player, seeded({ iterations: 5 })),
      );
      expect([one.length, one]).toEqual([1, two]);
    }
  });

  test("any budget ends, and bad arguments are refused", () => {
    const state = plain.deal({ players: 2, seed: 3 });
    const view = plain.viewFor(state, 0);
    for (const options of [undefined, { milliseconds: 1 }, { iterations: 1 }])
      expect(analyse(plain, view, options)[0].rollouts).toBeGreaterThan(0);
    for (const [field, value] of Object.entries({
      iterations: 0,
      milliseconds: -1,
      goal: "fun",
      random: 1,
      depth: 1,
    })) {
      expectError(() => analyse(plain, view, { [field]: value }), "invalid-options", `options.${field}`);
    }
    for (const wrong of [state, plain.viewFor(state, null)])
      expectError(() => analyse(plain, wrong), "invalid-options", "viewFor");
    expectError(() => review(plain, toRecord(plain, state, []), 2), "invalid-options", "seat");
  });
});

test("a view always gets the same analysis, also after it was stored with its keys in another order", () => {
  const view = palace.viewFor(palace.deal({ players: 2, seed: "hint4" }), 0);
  const stored = Object.fromEntries(Object.entries(JSON.parse(JSON.stringify(view))).reverse());
  const analysis = analyse(palace, view);
  expect([analyse(palace, view), analyse(palace, stored)]).toEqual([analysis, analysis]);
  expect(analysis.every(({ error }) => error > 0 && error < 0.2)).toBe(true);
});

test.each([
  [palace, { players: 2 }, {}],
  [palace, { players: 3, rules: { jumpIn: true } }, { goal: "notLast", iterations: 40 }],
  [palace.withVariants(declaredJoker), { players: 2, rules: { jokers: 2 } }, { iterations: 8 }],
  [kingsCorner, { players: 2 }, {}],
  [kingsCorner, { players: 3 }, { goal: "points", iterations: 40 }],
])(
  "a seat that followed every hint loses nothing in its review %#",
  async (game, { players, rules }, options) => {
    const follower = { name: "follower", choose: (view) => analyse(game, view, options)[0].move };
    const others = Array(players - 1).fill(botsFor(game).greedy);
    // The default budget is slow, so fewer moves get it.
    const maxMoves = options.iterations ? 40 : cases(4, 16);
    const { start, moves } = await playGame(game, [follower, ...others], { seed: 2, rules, maxMoves });
    const choices = review(game, JSON.stringify(toRecord(game, start, moves)), 0, options);
    expect(choices.length).toBeGreaterThan(cases(0, 2));
    expect(choices.filter(({ loss, best, played }) => loss > 0 || best !== played)).toEqual([]);
  },
);

test("where rollouts cannot tell, neither a hint nor the expert leads a wild card on an empty pile", () => {
  const leads = [];
  for (let seed = 0; seed < cases(2, 8); seed++) {
    const { stock } = palace.deal({ players: 2, seed });
    const rest = stock.filter((card) => !["2H", "4S"].includes(card));
    const state = withHands(palace, [`2H 4S ${rest[0]}`, rest.slice(1, 4).join(" ")], {
      stock: rest.slice(4),
    });
    const view = palace.viewFor(state, 0);
    const context = { game: palace, moves: palace.legalMoves(view), random: seededRandom(seed) };
    leads.push(analyse(palace, view)[0].move.cards[0], botsFor(palace).expert.choose(view, context).cards[0]);
  }
  expect(leads.filter((card) => card[0] === "2")).toEqual([]);
});

test.each([
  [palace, withHands(palace, ["5H", "9C 9D"], { pile: ["4C"], rules: { pickUpAnyTime: true } })],
  [kingsCorner, withHands(kingsCorner, ["4H", "5C 9D"], { piles: { N: ["5S"] } })],
])("going out is no sure win where a hook gives the places %#", (plain, position) => {
  const game = plain.withVariants({
    name: "first-out-loses",
    places: (_state, places) => places.map((place) => 3 - place),
  });
  const state = game.fromPosition({ ...position, variants: undefined });
  expect(hints(game, state).find(({ move }) => move.type === "play").winRate).toBe(0);
});

test("ending a turn of Kings Corner is marked as holding back only if a card could be played", () => {
  const piles = { N: ["5S"], E: ["QS"], S: ["QC"], W: ["8S"] };
  const marked = (hand) =>
    hints(kingsCorner, withHands(kingsCorner, [hand, "5C 9D"], { piles }))
      .filter(({ holdsBack }) => holdsBack)
      .map(({ move }) => move.type);
  expect([marked("4H 2C"), marked("4C 2C")]).toEqual([["endTurn"], []]);
});

test.each(GAMES)("in $id, a move never has a higher value or win rate than one before it", (game) => {
  const descending = (numbers) => [...numbers].sort((a, b) => b - a);
  for (const { before, move } of walk(game, { deal: { players: 3, seed: 5 } }, 40)) {
    const analysis = analyse(game, game.viewFor(before, move.player), { iterations: 40, goal: "win" });
    for (const figures of [analysis.map(({ value }) => value), analysis.map(({ winRate }) => winRate)])
      expect(figures).toEqual(descending(figures));
  }
});

test("moves that are out of order share their mean, unless the lead is real", () => {
  const results = [
    [1, 1, 1, 1],
    [0, 0, 0, 1],
    [1, 1, 0, 1],
    [0, 0, 0, 0],
  ];
  expect(meansInOrder(results)).toEqual([1, 0.5, 0.5, 0]);
  expect(meansInOrder(results, () => true)).toEqual([1, 0.25, 0.75, 0]);
});

test("the hint for arranging stays as it is while the others arrange", () => {
  for (let seed = 0; seed < 12; seed++) {
    const start = palace.deal({ players: 3, seed });
    const analysisAfter = (faceUp) =>
      analyse(palace, palace.viewFor(palace.applyMove(start, { type: "arrange", player: 1, faceUp }), 0), {
        iterations: 40,
      });
    const first = analyse(palace, palace.viewFor(start, 0), { iterations: 40 });
    const { hand, faceUp } = start.players[1];
    expect(analysisAfter([...faceUp].reverse())).toEqual(first);
    expect(analysisAfter(hand)[0].move).toEqual(first[0].move);
  }
});
