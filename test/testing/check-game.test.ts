import { kingsCorner, palace } from "cardshed";
import { checkGame } from "cardshed/testing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { eventFault } from "../../src/testing/secrecy";
import { expectError, thrownBy, viaJson } from "../support/games";

const game = kingsCorner;
const withStep = (change) => ({ ...game, step: (state, move) => change(game.step(state, move), move) });
const giving = palace.withVariants({
  name: "giving",
  afterMove: (_state, _move, { swapHands }) => swapHands(0, 1),
});
let calls = 0;

const BROKEN = {
  "cards are conserved": [
    withStep((step) => ({ ...step, state: { ...step.state, stock: step.state.stock.slice(1) } })),
    { ...game, deal: (options) => ({ ...game.deal(options), discarded: ["2C"] }) },
  ],
  "turns advance": [
    withStep((step, { type }) =>
      type === "endTurn" ? { ...step, state: game.parseState({ ...step.state, turn: 0 }) } : step,
    ),
    { ...game, legalMoves: (table) => (table.stock.length < 15 ? [] : game.legalMoves(table)) },
    { ...game, legalMoves: () => [] },
    { ...game, toAct: (table) => [table.turn] },
  ],
  "states never change": [withStep((step) => ({ ...step, state: viaJson(step.state) }))],
  "exactly the listed moves are legal": [
    { ...game, checkMove: (_table, move) => ({ ok: true, move }) },
    { ...game, legalMoves: (table) => [...game.legalMoves(table), ...game.legalMoves(table)] },
  ],
  "a saved game plays on alike": [
    game.withVariants({ name: "impure", afterMove: (_state, _move, { setData }) => setData(calls++) }),
  ],
  "a simulation keeps in step": [{ ...game, simulate: (state) => ({ ...game.simulate(state), play() {} }) }],
  "hidden cards stay hidden": [
    { ...game, viewFor: (state, seat) => game.viewFor(state, seat ?? 0) },
    { ...game, eventsFor: (events) => events },
    {
      ...giving,
      eventsFor: (events, seat) =>
        giving.eventsFor(events, seat).map((event, i) => (event.moved ? events[i] : event)),
    },
  ],
  "a sample matches its view": [
    {
      ...game,
      sampleState: (view, random) =>
        game.parseState({ ...game.sampleState(view, random), acted: !view.acted }),
    },
  ],
  "hidden cards cannot be inferred": [
    palace.withVariants({
      name: "ace-leads",
      afterMove({ players }, _move, { setTurn }) {
        const holder = players.findIndex(({ hand }) => hand.includes("AS"));
        if (holder >= 0) setTurn(holder);
      },
    }),
    game.withVariants({
      name: "counts-kings",
      afterMove: ({ stock }, _move, { setData }) => setData(stock.findIndex(([rank]) => rank === "K")),
    }),
  ],
  "a reversible move shows nothing": [withStep((step) => ({ ...step, reversible: true }))],
};

test.each(Object.entries(BROKEN).flatMap(([name, games]) => games.map((broken) => [name, broken])))(
  "it catches a game that breaks the rule that %s",
  (name, broken) => expectError(() => checkGame(broken), "invariant-broken", `"${name}" does not hold`),
);

test("it reports a short case that reproduces the failure", () => {
  const mine = new RangeError("no queens");
  const fragile = palace.withVariants({
    name: "fragile",
    afterMove(_state, _move, { played }) {
      if (played[0]?.[0] === "Q") throw mine;
    },
  });
  const { code, message, cause } = thrownBy(() => checkGame(fragile, { seed: "short" }));
  expect([code, cause]).toEqual(["invariant-broken", mine]);
  expect(Number(/At move (\d+)/.exec(message)[1])).toBeLessThan(8);
  const reproduce = new Function("game", message.split("To reproduce: ")[1]);
  expect(thrownBy(() => reproduce(fragile))).toBe(mine);
});

test("it passes sound games, at the table sizes that the rules can seat", () => {
  const dealt = new Set();
  const counting = {
    ...palace,
    simulate: (state) => dealt.add(state.players.length) && palace.simulate(state),
  };
  checkGame(counting, { runs: 6, rules: { handSize: 6, tableSize: 5, stalemateAfter: 5 } });
  expect([...dealt].sort()).toEqual([2, 3]);
});

test("bad options are the caller's fault, and a throwing data hook the game's", () => {
  expectError(() => checkGame(game, { players: 9 }), "invalid-options", "rules.decks");
  expectError(() => checkGame(game, { run: 1 }), "invalid-options", "options.run is unknown");
  expectError(() => checkGame(undefined), "invalid-options", "game must be");
  const data = () => {
    throw "no data";
  };
  expectError(() => checkGame(game.withVariants({ name: "a", data })), "invariant-broken", "while dealing");
});

test("a variant that fails only at a larger table is caught", () => {
  const forTwo = game.withVariants({
    name: "for-two",
    data: ({ players }) => new Array(players).fill(0, 0, 2),
  });
  expectError(() => checkGame(forTwo), "invariant-broken", "for-two.2 is missing");
});

test("a rule that is meant to give something away can be let through", () => {
  expect(() =>
    checkGame(BROKEN["hidden cards cannot be inferred"][1], { runs: 2, allowInference: true }),
  ).not.toThrow();
});

test("a card that nobody saw may not be listed as known", () => {
  const before = giving.deal({ players: 3, seed: 1 });
  const step = giving.step(before, giving.legalMoves(before)[0]);
  const players = step.state.players.map((player) => ({ ...player, known: player.hand }));
  const faults = [step.state, { ...step.state, players }].map((state) =>
    eventFault({ game: giving, before, step: { ...step, state }, viewer: 2 }),
  );
  expect(faults).toEqual([false, expect.stringContaining("listed as known")]);
});

test.each([{ skipAllAfterTimeLimit: 0 }, { interruptAfterTimeLimit: 0 }, { numRuns: 0 }])(
  "the host's settings %j cannot make a broken game pass",
  (settings) => {
    fc.configureGlobal(settings);
    onTestFinished(() => fc.resetConfigureGlobal());
    expectError(() => checkGame(BROKEN["cards are conserved"][0]), "invariant-broken");
    expect(() => checkGame(game, { runs: 1 })).not.toThrow();
  },
);
