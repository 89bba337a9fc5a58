import { kingsCorner, palace, RANKS } from "cardshed";
import { describe, expect, test } from "vitest";
import { cases, expectError, forAll, GAMES, trials, withHands } from "../../support/games";

describe.each(GAMES)("$id", (game) => {
  test.each([
    [undefined, "options must be"],
    [{}, "options.players is missing"],
    [{ players: 1 }, "options.players must be a whole number from 2 to 12, not 1"],
    [{ players: "3" }, "options.players"],
    [{ players: 2, sead: 1 }, "options.sead is unknown: the fields are players, seed"],
    [{ players: 2, seed: Number.NaN }, "options.seed"],
    [{ players: 2, seed: null }, "options.seed"],
    [{ players: 2, seed: 1, order: [] }, "only one"],
    [{ players: 2, order: ["2C"] }, "lacks 3C"],
    [{ players: 2, order: ["2C", "2C"] }, "has 2C too often"],
    [{ players: 2, order: ["10H"] }, "options.order.0"],
    [{ players: 2, dealer: 2 }, "options.dealer must be a seat from 0 to 1"],
    [{ players: 2, rules: [] }, "rules must be an object"],
    [{ players: 2, rules: null }, "rules must be an object"],
    [{ players: 2, rules: new Map() }, "not a Map"],
    [{ players: 2, rules: { handsize: 3 } }, "rules.handsize is unknown"],
    [{ players: 2, rules: { constructor: 3 } }, "rules.constructor is unknown"],
    [{ players: 2, rules: { decks: 4 } }, "rules.decks must be a whole number from 1 to"],
  ])("deal refuses %j", (options, message) =>
    expectError(() => game.deal(options), "invalid-options", message),
  );

  test("resolved rules can be dealt with again", () => {
    forAll(trials(game), cases(25, 300), ({ deal }) => {
      const state = game.deal(deal);
      expect(JSON.stringify(game.deal({ ...deal, rules: state.rules }))).toBe(JSON.stringify(state));
    });
  });

  test("undefined options are left out", () => {
    const loose = { players: 2, seed: 1, dealer: undefined, rules: { decks: undefined } };
    expect(game.deal(loose)).toEqual(game.deal({ players: 2, seed: 1 }));
  });

  test.each([
    [["5H", "5H"], {}, "Too many of 5H in state.players.0.hand and state.players.1.hand"],
    [["XR", "5H"], {}, "Too many of XR"],
    [["5H", "6H"], { turn: 2 }, "state.turn"],
    [["5H", "6H"], { phase: "over" }, "state.phase"],
  ])("fromPosition refuses %j with %j", (hands, rest, message) => {
    expectError(() => withHands(game, hands, rest), "invalid-state", message);
  });

  test("fromPosition refuses a finished game and a misspelt field", () => {
    expectError(
      () => game.fromPosition({ players: [{ hand: [] }, { hand: ["5H"] }] }),
      "invalid-state",
      "game",
    );
    expectError(() => withHands(game, ["5H", "6H"], { stok: [] }), "invalid-options", "position.stok");
    expectError(() => game.fromPosition({}), "invalid-options", "position.players is missing");
    expectError(() => withHands(game, ["5H"]), "invalid-options", "2 to 12 players, not a list of 1");
  });

  test("fromPosition takes all of a state's own fields, and draws no card", () => {
    const state = withHands(game, ["5H", "6H"], { stock: ["7H"], rules: game.presets.bicycle });
    expect([state.players[0].hand, (state.burned ?? state.discarded).length]).toEqual([["5H"], 49]);
    expect(game.fromPosition({ ...state, turn: 1 })).toEqual({ ...state, turn: 1 });
  });
});

test.each([
  [palace, { specials: { 10: ["burn"] } }, "rules.specials.10 is unknown: the fields are 2, 3"],
  [palace, { specials: { 8: ["skips"] } }, 'rules.specials.8.0 must be "wild" or'],
  [palace, { stalemateAfter: 0 }, "rules.stalemateAfter"],
  [palace, { playOn: "yes" }, "rules.playOn must be true or false"],
  [kingsCorner, { scoring: "face" }, "or a table"],
  [
    kingsCorner,
    { scoring: Object.fromEntries(RANKS.slice(1).map((rank) => [rank, 1])) },
    "rules.scoring.2 is missing",
  ],
  [kingsCorner, { kingPenalty: -1 }, "0 or more"],
])("a bad rule is named, with what would work: %#", (game, rules, message) => {
  expectError(() => game.deal({ players: 2, rules }), "invalid-options", message);
});

test.each([
  [palace, 6, {}, "6 players need 54 cards, but the pack has 52: set rules.decks to 2"],
  [palace, 12, { handSize: 6, tableSize: 5 }, "set rules.decks to 3 and rules.handSize to 3"],
  [palace, 2, { withoutRanks: RANKS }, "the pack has 0: leave fewer ranks out"],
  [kingsCorner, 7, {}, "set rules.decks to 2"],
  [kingsCorner, 12, { decks: 2, handSize: 9 }, "set rules.handSize to 8"],
])("a table that is too large is told which option would seat it: %#", (game, players, rules, message) => {
  expectError(() => game.deal({ players, rules }), "invalid-options", message);
});

test("a Palace position must be one that play can go on from", () => {
  const players = [{}, { hand: ["5H"] }, {}, { hand: ["6H"] }];
  const rules = { playOn: true };
  expect(palace.fromPosition({ players, rules, turn: 1 }).out).toEqual([0, 2]);
  expectError(() => palace.fromPosition({ players, rules }), "invalid-state", "state.turn");
  const waiting = { players: [{ faceUp: ["5H"] }, { hand: ["6H"] }], stock: ["7H"] };
  expectError(() => palace.fromPosition(waiting), "invalid-state", "while the stock lasts");
});

test("the defaults and presets never change", () => {
  const rulesOf = (game, rules) => game.deal({ players: 2, rules }).rules;
  const plain = Object.fromEntries(RANKS.map((rank) => [rank, []]));
  const specials = {
    ...plain,
    2: ["wild", "reset"],
    T: ["wild", "burn"],
    X: ["wild", "transparent", "reverse"],
  };
  expect(rulesOf(palace)).toEqual({
    pickUpAnyTime: false,
    specials,
    blockedByLower: [],
    fourBurns: true,
    setup: "swap",
    starter: "lowestInHand",
    opening: "any",
    takeFaceUp: false,
    chanceCard: false,
    playOn: false,
    handSize: 3,
    tableSize: 3,
    decks: 1,
    jokers: 0,
    stalemateAfter: 200,
    burnCount: 4,
    burnThroughTransparent: false,
    jumpIn: false,
    joinFaceUp: false,
    starterSkipsWild: false,
    drawTo: null,
    withoutRanks: [],
  });
  expect(rulesOf(kingsCorner)).toEqual({
    scoring: "kings",
    draw: "end",
    drawCount: 1,
    kings: "optional",
    kingPenalty: 3,
    mustPlay: false,
    idleLap: "forcesPlay",
    openingKings: "stay",
    clearFullCorners: false,
    handSize: 7,
    decks: 1,
  });
  expect(palace.presets).toEqual({
    pagat: { starter: "firstDealt", pickUpAnyTime: true, takeFaceUp: true, playOn: true },
    backpacker: {
      specials: { 3: ["wild", "transparent"], 7: ["lower"], 8: ["skip"] },
      blockedByLower: ["T"],
      playOn: true,
    },
  });
  expect(kingsCorner.presets).toEqual({
    pagat: { idleLap: "ends" },
    bicycle: { draw: "start" },
    gatherTogether: { draw: "start", openingKings: "corner" },
  });
  const house = rulesOf(palace, { specials: { 2: [], 7: ["skip", "lower"] }, sevenForcesLower: false });
  expect(house.specials).toEqual({ ...specials, 2: [], 7: ["skip"] });
});

test("a field that may be null says so", () => {
  expectError(() => palace.deal({ players: 2, rules: { stalemateAfter: 0 } }), "invalid-options", "or null");
});
