import { inspect } from "node:util";
import { kingsCorner, legalMoves, palace } from "cardshed";
import { describe, expect, test, vi } from "vitest";
import { runTrial } from "../../../src/testing/trial";
import { animations } from "../../support/animate";
import {
  after,
  cases,
  expectError,
  forAll,
  GAMES,
  listed,
  moveOf,
  thrownBy,
  trials,
  viaJson,
  walk,
  withHands,
} from "../../support/games";

import { plugged, withChaos } from "../../support/variants";

const stepOf = (game, state, text) => game.step(state, moveOf(game, text));

describe.each(GAMES)("$id", (game) => {
  test("no use of the hooks breaks an invariant, or leaves the events wrong", () => {
    const wild = withChaos(game);
    forAll(trials(game, { handSize: 2 }), cases(3, 20), (trial) => {
      expect(runTrial(wild, trial, 300)?.message).toBeUndefined();
      for (const moment of walk(wild, trial, 150)) {
        const [animated, shown] = animations(wild, moment, 0);
        expect(animated).toBe(shown);
      }
    });
  });

  test("a state is refused by a game with other variants", () => {
    const [a, b] = [{ name: "a" }, { name: "b" }];
    const state = game.withVariants(a).withVariants(b).deal({ players: 2 });
    expect(game.withVariants(a, b).parseState(JSON.stringify(state)).variants).toEqual(["a", "b"]);
    for (const other of [game, game.withVariants(a), game.withVariants(b, a)]) {
      expectError(() => other.parseState(viaJson(state)), "variant-mismatch", '"a", "b"');
    }
    expectError(() => legalMoves(state), "variant-mismatch");
  });

  test.each([
    [[{ name: "a" }, { name: "a" }], 'Two variants have the name "a"'],
    [[{}], "name"],
    [[{ name: "a", aftermove() {} }], "a.aftermove is unknown"],
    [[{ name: "a", fits: true }], "a.fits must be a function"],
  ])("withVariants refuses %j", (variants, message) => {
    expectError(() => game.withVariants(...variants), "invalid-options", message);
  });

  test.each([
    [{ data: () => new Date() }, "plain JSON"],
    [{ fits() {} }, "test.fits must return"],
    [{ allow() {} }, "test.allow must return"],
    [{ points: () => [1] }, "test.points must return"],
    [{ points() {} }, "test.points must return"],
    [{ afterMove: (_s, _m, { draw }) => draw(0, -1) }, "count for draw"],
    [{ afterMove: (_s, _m, { setTurn }) => setTurn(2) }, "seat for setTurn"],
    [{ afterMove: (_s, _m, { emit }) => emit(undefined) }, "plain JSON"],
  ])("a hook's bad answer is a coded error: %#", (hooks, message) => {
    const broken = plugged(game, hooks);
    expectError(
      () => [...walk(broken, { deal: { players: 2, seed: 1 } }, 30)].map(({ after }) => broken.score(after)),
      "invalid-options",
      message,
    );
  });

  test.each(["data", "fits", "choices", "allow", "afterMove", "points"])(
    "an async %s is refused, and leaves no rejection behind",
    (hook) => {
      const late = plugged(game, { [hook]: async () => Promise.reject(new Error("late")) });
      const play = () =>
        [...walk(late, { deal: { players: 2, seed: 1 } }, 30)].map(({ after }) => late.score(after));
      expectError(play, "invalid-options", `test.${hook} must return at once`);
    },
  );

  test("after a hook has thrown, a simulation still reports an illegal move as a coded error", () => {
    let throws = true;
    const fragile = plugged(game, {
      afterMove() {
        if (throws) throw new RangeError("mine");
      },
    });
    const simulation = fragile.simulate(fragile.deal({ players: 2, seed: 1 }));
    expect(() => simulation.play(simulation.moves()[0])).toThrow(RangeError);
    throws = false;
    expectError(() => simulation.play(undefined), "malformed-move");
  });

  test("a hook cannot change the state by hand, or act once it has returned", () => {
    const run = (afterMove) => [...walk(plugged(game, { afterMove }), { deal: { players: 2, seed: 1 } }, 1)];
    expectError(() => run((state) => state.players[0].hand.pop()), "invalid-state", "state.players.0.hand");
    expectError(() => run((state) => Object.assign(state, { turn: 1 })), "invalid-state", "only actions");
    const kept = [];
    run((_state, _move, actions) => kept.push(actions));
    expectError(() => kept[0].draw(0, 1), "invalid-state", "after its afterMove had returned");
  });

  test("an error thrown by a hook passes through, and loses nothing", () => {
    const mine = new RangeError("mine");
    const throwing = plugged(game, {
      afterMove() {
        throw mine;
      },
    });
    const state = throwing.deal({ players: 2, seed: 1 });
    const moves = throwing.legalMoves(state);
    expect(thrownBy(() => throwing.replay(state, [moves[0]]))).toBe(mine);
    expect(thrownBy(() => throwing.simulate(state).play(moves[0]))).toBe(mine);
    expect(throwing.legalMoves(state)).toEqual(moves);
  });

  test("afterMove reads a live state like any other, and can ask the plain game about it", () => {
    const seen = [];
    const reading = plugged(game, {
      afterMove(state, _move, { draw }) {
        const before = game.score(state).points[1];
        draw(state.turn, 1);
        seen.push(
          before,
          viaJson(state),
          Object.keys(state.players),
          "stock" in state,
          Object.hasOwn(state, "seed"),
        );
      },
    });
    const state = withHands(reading, ["5H 6H", "7H"], { stock: ["8H"] });
    const next = reading.applyMove(state, reading.legalMoves(state)[0]);
    expect(seen).toEqual([1, { ...next, turn: 0 }, ["0", "1"], true, false]);
  });

  test("a hook finds the parts of its state again by identity", () => {
    const found = [];
    const look = ({ players }) => {
      const last = players.at(-1);
      found.push([
        players.indexOf(last),
        players.filter((other) => other !== last).length,
        last.hand === players[1].hand,
      ]);
    };
    const looking = plugged(game, { afterMove: look, points: (state, usual) => look(state) ?? usual });
    const state = withHands(looking, ["5H 6H", "7H"]);
    looking.score(looking.applyMove(state, looking.legalMoves(state)[0]));
    expect(found).toEqual([
      [1, 1, true],
      [1, 1, true],
    ]);
  });

  test("a hook can ask another copy of the package, as a CommonJS variant in an ESM program does", async () => {
    vi.resetModules();
    const other = (await import("cardshed")).gameById(game.id);
    const asked = new Set();
    const asking = plugged(game, {
      allow: (view) => Boolean(asked.add(`allow ${other.toAct(view)}`)),
      afterMove: (state) => asked.add(`afterMove ${other.toAct(state)}`),
    });
    const state = withHands(asking, ["5H 6H", "7H"]);
    asking.applyMove(state, asking.legalMoves(state)[0]);
    expect([other === game, ...asked]).toEqual([false, "allow 0", "afterMove 0"]);
  });

  test("a move is not reversible if a hook read what the mover cannot see", () => {
    const reversible = (read) => {
      const peeking = plugged(game, { afterMove: (state) => void read(state) });
      const state = withHands(peeking, ["5H 6H 8H 9H", "7H"], { stock: ["2H"] });
      return peeking.step(state, peeking.legalMoves(state)[0]).reversible;
    };
    expect(
      reversible(({ players, stock }) => [players[0].hand[0], players[1].hand.length, stock.length]),
    ).toBe(true);
    expect(reversible(({ players }) => players[1].hand[0])).toBe(false);
    expect(reversible(({ stock }) => stock.at(-1))).toBe(false);
    expect(reversible(({ players }) => players[1].penalty)).toBe(game === palace);
  });

  test("hooks run in the order given, each with its own data", () => {
    const adding = (name, n) => ({
      name,
      data: ({ players }) => n * players,
      afterMove: (_state, _move, actions) => actions.emit(actions.data),
      points: (_state, usual, data) => usual.map((points) => points * 10 + data),
    });
    const both = game.withVariants(adding("one", 1), adding("two", 2));
    const state = withHands(both, ["5H 6H", "7H"]);
    expect([state.variantData, both.score(state).points]).toEqual([{ one: 2, two: 4 }, [224, 124]]);
    expect(
      both
        .step(state, both.legalMoves(state)[0])
        .events.slice(1, 3)
        .map((event) => both.formatEvent(event)),
    ).toEqual(["one: 2", "two: 4"]);
  });
});

describe("allow", () => {
  test("a forbidden play counts as no play", () => {
    const game = plugged(palace, { allow: (_view, move) => move.type !== "play" || "No plays" });
    const state = withHands(game, ["9H", "9C"], { pile: ["5C"] });
    expect(listed(game, state)).toEqual(["pickUp"]);
    expect(game.checkMove(state, moveOf(game, "0 play 9H"))).toEqual({
      ok: false,
      code: "forbidden",
      message: "No plays",
      reason: { kind: "variant-veto", variant: "test", text: "No plays" },
    });
    const corner = plugged(kingsCorner, { allow: (_view, move) => move.type === "endTurn" });
    expect(
      listed(corner, withHands(corner, ["KH", "9C"], { rules: { kings: "forced", mustPlay: true } })),
    ).toEqual(["endTurn"]);
  });

  test("vetoes that would leave no move are ignored", () => {
    const game = plugged(palace, { allow: () => "Never" });
    const state = withHands(game, ["9H", "9C"], { pile: ["5C"] });
    expect([listed(game, state), game.checkMove(state, moveOf(game, "0 pickUp")).code]).toEqual([
      ["play 9H"],
      "must-play",
    ]);
  });

  test("it sees only the mover's view, and cards in one order", () => {
    const game = plugged(palace, {
      allow: (view, move) => (view.players[1].hand[0] === "??" && move.cards[0] === "9C") || "No",
    });
    const state = withHands(game, ["9H 9C 4C", "5C"]);
    expect(listed(game, state)).toEqual(["play 9C", "play 9C 9H"]);
    expect(after(game, state, "0 play 9H 9C").pile).toEqual(["9H", "9C"]);
  });
});

describe("afterMove in Palace", () => {
  const rules = { specials: { 8: ["skip", "reverse", "burn"] } };
  const played = (afterMove, card = "8H") => {
    const game = plugged(palace, { afterMove });
    return stepOf(game, withHands(game, ["8H 9H", "9C", "9D"], { pile: ["5C"], rules }), `0 play ${card}`);
  };

  test("after a burn the mover leads, and after a pick-up the turn passes, without the rank's effects", () => {
    const burned = played((_state, _move, actions) => actions.burn(), "9H");
    expect([burned.state.turn, burned.events[1].cause, burned.state.movesSinceProgress]).toEqual([
      0,
      "variant",
      0,
    ]);
    const taken = played((_state, _move, actions) => actions.pickUp(2)).state;
    expect([taken.turn, taken.direction, taken.players[2].known, taken.movesSinceProgress]).toEqual([
      1,
      1,
      ["5C", "8H"],
      1,
    ]);
  });

  test("setTurn counts only when the turn passes", () => {
    const toLast = (_state, _move, actions) => actions.setTurn(2);
    expect([played(toLast, "9H").state.turn, played(toLast).state.turn]).toEqual([2, 0]);
  });
});

test("fits is asked about flips and shows in situation, but is never asked about an empty pile", () => {
  const game = plugged(palace, { fits: ({ cards }) => cards[0][0] === "4" });
  const players = [{ faceDown: ["AH", "4H"] }, { hand: ["9C"] }];
  const state = game.fromPosition({ players, pile: ["KC"] });
  expect([0, 1].map((slot) => stepOf(game, state, `0 flip ${slot}`).events[0].fits)).toEqual([false, true]);
  expect(game.situation(state, 0).ranksThatFit).toEqual(["4"]);
  expect(after(game, game.fromPosition({ players }), "0 flip 0").pile).toEqual(["AH"]);
});

test("places and winners follow from changed points", () => {
  const game = plugged(kingsCorner, { points: (_state, usual) => usual.map((points) => -points) });
  const state = after(
    game,
    withHands(game, ["KH", "5C"], { rules: { idleLap: "ends" } }),
    "0 endTurn",
    "1 endTurn",
  );
  for (const table of [state, game.viewFor(state, null)])
    expect(game.score(table)).toMatchObject({ points: [-10, -1], winners: [0] });
});

test("a save that lacks a variant's data is refused", () => {
  const game = plugged(palace, { data: () => ({ count: 0 }) });
  expectError(
    () => game.parseState({ ...game.deal({ players: 2 }), variantData: {} }),
    "invalid-state",
    "state.variantData.test",
  );
});

test("a variant can be an instance of a class, and can print the state", () => {
  class Printer {
    name = "printer";
    #depth = 1;
    afterMove(state, _move, { emit }) {
      emit(inspect(state.pile, { depth: this.#depth }));
    }
  }
  const game = palace.withVariants(new Printer());
  expect(stepOf(game, withHands(game, ["5H 6H", "7H"]), "0 play 5H").events[1].detail).toBe("[ '5H' ]");
});

test("asking for the situation shows a hook nothing hidden, but reading a face-down card does", () => {
  const reversible = (afterMove) => {
    const game = plugged(palace, { afterMove });
    const state = game.fromPosition({ players: [{ faceUp: ["2H"], faceDown: ["5C"] }, { hand: ["9C"] }] });
    return stepOf(game, state, "0 play 2H").reversible;
  };
  expect(
    [(state) => palace.situation(state, 0), (state) => state.players[0].faceDown[0]].map(reversible),
  ).toEqual([true, false]);
});

test("an illegal move in a simulation is a coded error under variants too", () => {
  const game = plugged(palace, { fits: () => true, afterMove() {} });
  expectError(
    () => game.simulate(withHands(game, ["5H", "7H"])).play({ type: "flipStock", player: 0 }),
    "malformed-move",
  );
});
