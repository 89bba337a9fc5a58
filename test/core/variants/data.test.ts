import { kingsCorner } from "cardshed";
import fc from "fast-check";
import { expect, test } from "vitest";
import { after, cases, expectError, forAll, viaJson } from "../../support/games";
import { plugged } from "../../support/variants";

const setting = (value) => {
  const game = plugged(kingsCorner, { afterMove: (_state, _move, { setData }) => setData(value) });
  return { game, state: after(game, game.deal({ players: 2, seed: 1 }), "0 endTurn") };
};
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

test("any JSON can be set, is copied, and loads again", () => {
  forAll(fc.jsonValue(), cases(50, 500), (value) => {
    const { game, state } = setting(value);
    expect(JSON.stringify(game.parseState(JSON.stringify(state)).variantData.test)).toBe(
      JSON.stringify(value),
    );
    expect(typeof value === "object" && value !== null && Object.isFrozen(value)).toBe(false);
  });
});

test("data is accepted up to the limits, and loads again there", () => {
  for (const value of ["♥".repeat(329_000), new Array(494_000).fill(0), nested(32)]) {
    const { game, state } = setting(value);
    expect(JSON.stringify(game.parseState(JSON.stringify(state)))).toBe(JSON.stringify(state));
  }
});

test.each([
  [() => "♥".repeat(331_000), "too large"],
  [() => new Array(500_000).fill(0), "too large"],
  [() => Array.from({ length: 25 }).reduce((inner) => [inner, inner], []), "too large"],
  [() => nested(33), "nests too deeply"],
  [() => undefined, "plain JSON"],
  [() => [Number.NaN], "plain JSON"],
])("data that could not be loaded again is refused when it is set: %#", (make, message) => {
  expectError(() => setting(make()), "invalid-options", message);
});

test("data that grows is refused once it passes the limit, or sinks too deep", () => {
  for (const [grow, message] of [
    [(data) => [...data, "x".repeat(400_000)], "too large"],
    [(data) => [nested(14), [[[[[[[[[[[[[data]]]]]]]]]]]]]], "nests too deeply"],
  ]) {
    const game = plugged(kingsCorner, {
      data: () => [],
      afterMove: (_state, _move, { data, setData }) => setData(grow(data)),
    });
    const start = game.deal({ players: 2, seed: 1 });
    expectError(() => after(game, start, "0 endTurn", "1 endTurn", "0 endTurn"), "invalid-options", message);
  }
});

test("what is already frozen is not copied again", () => {
  const game = plugged(kingsCorner, {
    data: () => ({ log: [] }),
    afterMove: (_state, move, { data, setData }) => setData({ log: [...data.log, { move }] }),
  });
  const first = after(game, game.deal({ players: 2, seed: 1 }), "0 endTurn");
  const second = after(game, first, "1 endTurn");
  expect(second.variantData.test.log[0]).toBe(first.variantData.test.log[0]);
  expect(after(game, viaJson(first), "1 endTurn")).toEqual(second);
});
