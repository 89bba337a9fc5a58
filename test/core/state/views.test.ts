import { kingsCorner, palace, seededRandom } from "cardshed";
import { describe, expect, test } from "vitest";
import { packFault } from "../../../src/testing/layout";
import {
  after,
  cases,
  expectError,
  forAll,
  GAMES,
  trials,
  viaJson,
  viewersOf,
  walk,
  withHands,
} from "../../support/games";

describe.each(GAMES)("$id", (game) => {
  const state = game.deal({ players: 3, seed: "views" });

  test("a sample matches its view, holds the pack and keeps known cards, in every phase and over the wire", () => {
    forAll(trials(game), cases(4, 30), (trial) => {
      const random = seededRandom(trial.deal.seed);
      const states = [...walk(game, trial, 400)].map((moment) => moment.after);
      for (const current of states.filter((_, i) => i % 40 === 0 || i === states.length - 1)) {
        for (const viewer of viewersOf(current)) {
          const view = game.viewFor(current, viewer);
          const sample = game.sampleState(viaJson(view), random);
          expect(packFault(sample)).toBeUndefined();
          expect(JSON.stringify(game.viewFor(sample, viewer))).toBe(JSON.stringify(view));
          for (const { hand, known = [] } of sample.players)
            expect(hand).toEqual(expect.arrayContaining(known));
          expect(game.legalMoves(viaJson(view))).toEqual(game.legalMoves(view));
        }
      }
    });
  });

  test("an unseen card lands evenly across the hidden places", () => {
    const view = game.viewFor(state, 0);
    const hidden = ({ stock, players }) => [
      ...stock,
      ...players.flatMap(({ hand, faceDown = [] }, seat) => [...(seat ? hand : []), ...faceDown]),
    ];
    const counts = hidden(state).map(() => 0);
    const random = seededRandom("even");
    for (let i = 0; i < 100 * counts.length; i++)
      counts[hidden(game.sampleState(view, random)).indexOf(state.players[1].hand[0])]++;
    // Chi-squared with 39 or 40 degrees of freedom passes 74 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(74);
  });

  test("a view of a finished game hides nothing, and scores as the state does", () => {
    const last = [...walk(game, { deal: { players: 2, seed: 3 }, randomness: 0 })].at(-1).after;
    expect(game.viewFor(last, null)).toEqual({ ...last, viewer: null, hand: [] });
    expect(game.score(game.viewFor(last, 1))).toEqual({ ...game.score(last), over: true });
  });

  test("a view lets only its viewer move", () => {
    const [move] = game.legalMoves(state);
    expect(game.checkMove(game.viewFor(state, 0), move).ok).toBe(true);
    expect(game.checkMove(game.viewFor(state, 1), move).code).toBe("not-your-turn");
    expect(game.checkMove(game.viewFor(state, null), move).message).toBe("A spectator cannot move");
    expect(game.legalMoves(game.viewFor(state, null))).toEqual([]);
  });

  test("a view is not a state, nor a state a view", () => {
    const [move] = game.legalMoves(state);
    for (const view of [game.viewFor(state, 0), viaJson(game.viewFor(state, null))]) {
      for (const name of ["applyMove", "step", "simulate", "parseState"]) {
        expectError(() => game[name](view, move), "invalid-state", "is a view");
      }
      expectError(() => game.viewFor(view, 1), "invalid-state", "is a view");
    }
    expectError(() => game.sampleState(state, Math.random), "invalid-state", "use viewFor");
  });

  test("a view that makes no sense is refused", () => {
    const view = viaJson(game.viewFor(state, 0));
    const refuses = (change, message) =>
      expectError(() => game.legalMoves({ ...view, ...change }), "invalid-state", message);
    refuses({ viewer: 3 }, "state.viewer");
    refuses({ hand: [] }, "state.hand");
    refuses({ stock: state.stock }, "hidden places");
    refuses({ stock: view.stock.slice(1) }, "whole pack");
  });

  test("a bad seat or generator is refused", () => {
    for (const seat of [undefined, 3, -1, "0"])
      expectError(() => game.viewFor(state, seat), "invalid-options", "seat");
    for (const random of [undefined, () => 1, () => Number.NaN]) {
      expectError(() => game.sampleState(game.viewFor(state, 0), random), "invalid-options", "random");
    }
  });
});

test("a Palace view shows known cards beside a hidden hand, and no face-down card even to its owner", () => {
  const start = palace.fromPosition({
    players: [{ hand: ["3H"] }, { hand: ["9C"], faceDown: ["AS"] }],
    pile: ["KC"],
  });
  const view = palace.viewFor(after(palace, start, "0 pickUp"), 1);
  expect(view.players).toMatchObject([
    { hand: ["??", "??"], known: ["KC"] },
    { hand: ["9C"], faceDown: ["??", null, null] },
  ]);
  expect(view.hand).toEqual(["9C"]);
});

test("a late king's charge shows only to its holder, and a view scores by counts", () => {
  const state = after(
    kingsCorner,
    withHands(kingsCorner, ["KS 2H", "5C"], { rules: { kings: "penalty" } }),
    "0 endTurn",
  );
  expect(kingsCorner.viewFor(state, 0).players[0]).toEqual({
    hand: ["KS", "2H"],
    lateKings: ["KS"],
    penalty: 3,
  });
  expect(kingsCorner.viewFor(state, 1).players[0]).toEqual({
    hand: ["??", "??"],
    lateKings: [],
    penalty: null,
  });
  expect(kingsCorner.score(kingsCorner.viewFor(state, 1)).points).toEqual([2, 1]);
  expect(kingsCorner.score(state).points).toEqual([14, 1]);
});
