import {
  applyMove,
  CardshedError,
  checkRules,
  createFormatter,
  createMatch,
  describeOptions,
  describeRules,
  frames,
  legalMoves,
  losers,
  mergeRules,
  palace,
  recordDeal,
  replayRecord,
  score,
  seatsIn,
  seatsToAsk,
  select,
  toRecord,
  transfers,
} from "cardshed";
import { searchBot, standings } from "cardshed/bots";
import { openTable, parseTable, snapshotFor, submit } from "cardshed/table";
import { describeChoice, describeVariants, gameFor, gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, expectError, forAll, GAMES, thrownBy, viaJson, walk, withHands } from "../../support/games";

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const cyclic = { game: "palace" };
cyclic.self = cyclic;
const trap = {
  get type() {
    throw new Error("read");
  },
  get game() {
    throw new Error("read");
  },
};
const wide = Array.from({ length: 25 }).reduce((inner) => [inner, inner], []);
const AWKWARD = [
  revoked.proxy,
  cyclic,
  trap,
  // Every function reads this one up to the size limit, which is slow over hundreds of calls.
  ...cases([], [{ game: "palace", wide }]),
  new Array(2 ** 31),
  Symbol("s"),
  1n,
  () => {},
  Object.create(null),
  Object.freeze({ game: "palace" }),
];
const junk = fc.anything({
  withBigInt: true,
  withMap: true,
  withDate: true,
  withSparseArray: true,
  withNullPrototype: true,
});

function isFrozenAnywhere(value) {
  return (
    typeof value === "object" &&
    value !== null &&
    (Object.isFrozen(value) || Object.values(value).some(isFrozenAnywhere))
  );
}

describe.each(GAMES)("$id", (game) => {
  const state = game.deal({ players: 2, seed: 1 });
  const [move] = game.legalMoves(state);

  test("any value in any argument gives an answer or a coded error", () => {
    const helpers = [
      checkRules,
      createFormatter,
      describeRules,
      replayRecord,
      toRecord,
      describeOptions,
      select,
      seatsIn,
      seatsToAsk,
      gameWith,
      describeVariants,
      describeChoice,
      openTable,
      parseTable,
      snapshotFor,
      submit,
    ].map((helper) => helper.bind(null, game));
    helpers.push(...Object.values(createFormatter(game)));
    const functions = [
      ...Object.values(game),
      legalMoves,
      applyMove,
      score,
      createMatch,
      recordDeal,
      losers,
      mergeRules,
      transfers,
      frames,
      gameFor,
      describeRules,
      ...helpers,
    ].filter((member) => typeof member === "function");
    const firsts = [state, game.viewFor(state, 0), [], "pickUp", createMatch({ players: 2, deals: 1 })];
    const tryAll = (value) => {
      for (const run of functions) {
        for (const args of [[value, move], [value, 0], ...firsts.map((first) => [first, value])]) {
          try {
            run(...args);
          } catch (error) {
            if (!(error instanceof CardshedError)) throw error;
          }
        }
      }
      expect(game.checkMove(state, value).code).toBe("malformed-move");
    };
    AWKWARD.forEach(tryAll);
    forAll(junk, cases(3, 100), tryAll);
  });

  test("a state that would take millions of steps to read is refused", () => {
    expectError(() => game.parseState({ game: game.id, wide }), "invalid-state");
  });

  test("no argument is changed, frozen or kept", () => {
    const options = { players: 2, seed: 1, rules: viaJson(state.rules) };
    const position = { players: [{ hand: ["5H"] }, { hand: ["6H"] }], stock: ["7H"] };
    const events = [{ type: "drew", player: 0, cards: ["5H"] }];
    const given = [options, position, events, viaJson(state), viaJson(move)];
    const before = JSON.stringify(given);
    const simulation = game.simulate(given[3]);
    simulation.play(given[4]);
    const results = [
      game.deal(options),
      game.fromPosition(position),
      game.eventsFor(events, 0),
      game.step(given[3], given[4]),
      game.viewFor(given[3], 0),
      game.replay(given[3], [given[4]]),
      simulation.peek(),
    ];
    expect([JSON.stringify(given), isFrozenAnywhere(given)]).toEqual([before, false]);
    const kept = JSON.stringify(results);
    const wreck = (value) => {
      if (typeof value !== "object" || value === null) return;
      Object.values(value).forEach(wreck);
      for (const key of Object.keys(value)) value[key] = "wrecked";
    };
    wreck(given);
    expect(JSON.stringify(results)).toBe(kept);
  });

  test("checkMove gives a fresh move with only its own fields", () => {
    const check = game.checkMove(state, { ...move, player: -0, admin: true });
    expect(check).toStrictEqual({ ok: true, move });
  });

  test("the next state shares all that did not change", () => {
    const sharing = (before, after) => {
      if (typeof after !== "object" || after === null) return;
      if (JSON.stringify(before) === JSON.stringify(after)) expect(after).toBe(before);
      else for (const key of Object.keys(after)) sharing(before[key], after[key]);
    };
    for (const { before, after } of walk(game, { deal: { players: 3, seed: 1 } }, 200))
      sharing(before, after);
  });

  test("functions work detached, and at the top level", () => {
    const moments = [...walk(game, { deal: { players: 2, seed: 1 } }, 20)];
    const moves = moments.map((moment) => moment.move);
    const states = game.replay(state, moves);
    expect(states).toEqual([state, ...moments.map(({ after }) => after)]);
    expect([moves.reduce(game.applyMove, state), moves.reduce(applyMove, state)]).toEqual([
      states[20],
      states[20],
    ]);
    expect([states.map(legalMoves), states.map(score)]).toEqual([
      states.map(game.legalMoves),
      states.map(game.score),
    ]);
  });

  test("replay says which move failed", () => {
    expectError(
      () => game.replay(state, [move, { type: "dance" }]),
      "malformed-move",
      "Move 2 of 2 (moves[1]) failed",
    );
  });

  test("a state of the other game is refused", () => {
    const other = GAMES.find((each) => each !== game);
    expectError(() => other.legalMoves(state), "invalid-state", `state.game must be "${other.id}"`);
  });
});

test.each([
  [{ type: "play", player: 2, cards: ["5H"] }, "seat from 0 to 1"],
  [{ type: "play", player: "0", cards: ["5H"] }, "seat"],
  [{ type: "play", player: 0, cards: [] }, "Choose the cards to play"],
  [{ type: "play", player: 0, cards: ["5H", "10H"] }, '"10H" must be written TH'],
  [{ type: "play", player: 0, cards: ["??"] }, "cards"],
  [{ type: "play", player: 0, card: "5H", to: "N" }, "cards"],
  [{ type: "flip", player: 0, slot: 3 }, "no such face-down card"],
  [{ type: "flip", player: 0, slot: 0.5 }, "slot"],
  [{ type: "pickUp", player: 0, card: null }, "card"],
  [{ type: "toString", player: 0 }, "must be one of"],
])("%j is malformed", (move, message) => {
  expectError(() => palace.applyMove(withHands(palace, ["5H", "6H"]), move), "malformed-move", message);
});

test.each(GAMES)("a copy, heir or proxy of a $id state is checked like any other input", (game) => {
  const dealt = game.deal({ players: 2, seed: 1 });
  for (const state of [dealt, game.applyMove(dealt, game.legalMoves(dealt)[0])]) {
    const stock = state.stock.slice(1);
    for (const forged of [
      { ...state, stock },
      Object.create(state, { stock: { value: stock, enumerable: true } }),
      new Proxy({ ...state }, { get: (_, key) => (key === "stock" ? stock : state[key]) }),
    ]) {
      expect(() => game.legalMoves(forged)).toThrow(expect.objectContaining({ code: "invalid-state" }));
    }
  }
});

test("no message repeats more than a line of its input, and each names its field", () => {
  const long = "long\n".repeat(50_000);
  const state = viaJson(palace.deal({ players: 2, seed: 1 }));
  const faults = [
    () => palace.deal({ players: 2, [long]: 1 }),
    () => palace.deal({ players: 2, rules: { [long]: Symbol(long) } }),
    () => palace.deal({ players: long }),
    () => palace.parseState({ ...state, variants: [long, long] }),
    () => palace.parseState({ ...state, variantData: { [long]: 1 } }),
    () => palace.withVariants({ name: long, [long]: 1 }),
    () => palace.withVariants({ name: long, data: () => 1n }).deal({ players: 2 }),
    () => palace.applyMove(state, { type: long }),
    () => palace.applyMove(state, { type: "play", player: 0, cards: [long] }),
    () => standings([{ deal: 0, seed: long, names: [], games: [] }]),
    () => searchBot({ [long]: 1 }),
  ];
  for (const { message } of faults.map(thrownBy)) expect(message).toMatch(/^.{10,400}$/);
  const paths = [
    { rules: { handSize: 10 } },
    { rules: { specials: { 7: ["up"] } } },
    { dealer: 2 },
    { players: 6 },
  ].map((options) => thrownBy(() => palace.deal({ players: 2, ...options })).path);
  expect(paths).toEqual(["rules.handSize", "rules.specials.7.0", "options.dealer", "options.players"]);
  expect(thrownBy(() => palace.parseState({ ...state, turn: 5 })).path).toBe("state.turn");
});
