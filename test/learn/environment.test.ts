import { createHash } from "node:crypto";
import { kingsCorner, palace, seededRandom } from "cardshed";
import { createEnvironment } from "cardshed/learn";
import { describe, expect, test } from "vitest";
import { selfPlay } from "../../examples/self-play/self-play";
import { expectError, GAMES, moveOf, viaJson, withHands } from "../support/games";

function snapshot(env) {
  const [legal, seen] = [new Uint16Array(env.actionCount), new Float32Array(env.observationSize)];
  env.observe(0, seen);
  return [env.seat(), env.legalActions(legal), legal.join(), seen.join(), env.score()];
}

test("the numbering of version 1 never changes", () => {
  const actions = (game, state, ...texts) => {
    const env = createEnvironment(game, { players: 2, rules: state.rules });
    return [
      env.version,
      env.actionCount,
      env.observationSize,
      ...texts.map((text) => env.actionOf(game.viewFor(state, 0), moveOf(game, `0 ${text}`))),
    ];
  };
  const rules = { pickUpAnyTime: true, takeFaceUp: true, chanceCard: true };
  const other = { hand: ["9C"] };
  const position = (own, stock = []) =>
    palace.fromPosition({ players: [own, other], pile: ["3C"], rules, stock });
  expect(
    actions(
      palace,
      position({ hand: ["2H", "AH", "AS"] }, ["5C"]),
      "play 2H",
      "play AH AS",
      "flipStock",
      "pickUp",
    ),
  ).toEqual([1, 651, 151, 0, 145, 173, 174]);
  expect(actions(palace, position({ faceUp: ["4H"] }), "pickUp 4H").at(-1)).toBe(177);
  expect(actions(palace, position({ faceDown: [null, "4H"] }), "flip 1").at(-1)).toBe(169);
  const corner = withHands(kingsCorner, ["2C KS", "9C"], { piles: { E: ["KH"] } });
  expect(actions(kingsCorner, corner, "play 2C N", "play KS NW", "movePile E NE", "endTurn")).toEqual([
    1, 449, 543, 0, 383, 428, 448,
  ]);
});

describe.each(GAMES)("$id", (game) => {
  const create = (options) => createEnvironment(game, { players: 3, ...options });

  test("self-play writes the data that version 1 always has", () => {
    const decisions = [...selfPlay(game, 2, 3)];
    expect(
      decisions.every(({ legal, action, place }) => legal.includes(action) && [1, 2].includes(place)),
    ).toBe(true);
    expect(createHash("sha256").update(JSON.stringify(decisions)).digest("hex").slice(0, 12)).toBe(
      { palace: "bdf87aba23f7", "kings-corner": "caa979aef5ae" }[game.id],
    );
  });

  test.each([{}, ...Object.values(game.presets)])("reset deals as the game does under %j", (rules) => {
    const [env, loaded] = [create({ rules }), create({ rules })];
    env.reset("seed");
    loaded.load(viaJson(game.deal({ players: 3, seed: "seed", rules })));
    expect(snapshot(env)).toEqual(snapshot(loaded));
    env.reset();
    expect(snapshot(env)).not.toEqual(snapshot(loaded));
  });

  test("a seed fixes the deals of the resets that follow it, whatever is played between them", () => {
    const [env, loaded] = [create(), create()];
    for (const seed of [7, "7", 0, ""]) {
      env.reset(seed);
      for (const count of [1, 2, 3]) {
        env.copyFrom(create());
        env.step(Number.parseInt(snapshot(env)[2], 10));
        expectError(() => env.reset(Number.NaN), "invalid-options", "seed");
        env.reset();
        loaded.load(game.deal({ players: 3, seed: `${seed}/reset/${count}` }));
        expect(snapshot(env)).toEqual(snapshot(loaded));
      }
    }
  });

  test("an environment that was never given a seed deals at random", () => {
    const deals = () => {
      const env = create();
      return [1, 2, 3].map(() => {
        env.reset();
        return snapshot(env);
      });
    };
    expect(deals()).not.toEqual(deals());
  });

  test("any array that holds the numbers gets the same ones, and the rest of it is left alone", () => {
    const env = create();
    const [, count, legal, seen] = snapshot(env);
    const wide = [Array, Int16Array, Uint32Array, Float32Array, Float64Array];
    for (const Kind of [...wide, Int8Array, Uint8Array, Uint8ClampedArray]) {
      const out = new Kind(env.observationSize + 1).fill(9);
      env.observe(0, out);
      expect(out.join()).toBe(`${seen},9`);
    }
    for (const Kind of wide) {
      const out = new Kind(env.actionCount).fill(0);
      expect([env.legalActions(out), out.join()]).toEqual([count, legal]);
    }
  });

  test("an array that takes no numbers is refused", () => {
    const env = create();
    for (const write of [(out) => env.legalActions(out), (out) => env.observe(0, out)]) {
      for (const out of [new BigInt64Array(999), new BigUint64Array(999), Object.freeze(Array(999).fill(0))])
        expectError(() => write(out), "invalid-options", "can be written to");
      for (const Kind of [Uint16Array, Int32Array, Float32Array]) {
        const out = new Kind(999);
        write(out);
        structuredClone(out, { transfer: [out.buffer] });
        expectError(() => write(out), "invalid-options", "out ");
      }
    }
  });

  test("an illegal action changes nothing", () => {
    const env = create();
    const before = snapshot(env);
    const legal = before[2].split(",").slice(0, before[1]).map(Number);
    const others = Array.from({ length: env.actionCount }, (_, action) => action).filter(
      (action) => !legal.includes(action),
    );
    for (const action of [...others, -1, 0.5, env.actionCount, Number.NaN, `${legal[0]}`, undefined, 1n])
      expectError(() => env.step(action), "malformed-move");
    expect(snapshot(env)).toEqual(before);
  });

  test("what does not belong to it is refused", () => {
    const env = create();
    const state = game.deal({ players: 3, seed: 1 });
    for (const options of [{ players: 2 }, { players: 3, rules: { handSize: 2 } }]) {
      expectError(() => env.load(game.deal(options)), "invalid-state", "other rules");
      expectError(() => env.copyFrom(create(options)), "invalid-options", "same game");
    }
    expectError(() => env.load(game.viewFor(state, 0)), "invalid-state", "is a view");
    for (const out of [new Uint16Array(9), new Uint8Array(999), "x".repeat(999), null, undefined])
      expectError(() => env.legalActions(out), "invalid-options", "actionCount");
    expectError(() => env.observe(0, new Float32Array(9)), "invalid-options", "observationSize");
    expectError(() => env.observe(3, new Float32Array(999)), "invalid-options", "seat");
    expectError(() => env.moveOf(game.viewFor(state, 0), 999), "malformed-move");
    expectError(() => env.actionOf(game.viewFor(state, 1), game.legalMoves(state)[0]), "not-your-turn");
    expectError(
      () => createEnvironment(game.withVariants({ name: "a", afterMove() {} }), { players: 2 }),
      "invalid-options",
      "hooks",
    );
  });
});

describe("an array that would change a number is refused, and left as it was", () => {
  const threeDecks = palace.deal({ players: 2, seed: 1, rules: { decks: 3 } });
  const hands = [{ hand: ["4C"] }, { hand: ["5C"] }, { hand: ["6C"] }];
  const reversed = palace.fromPosition({ players: hands, direction: -1, rules: palace.presets.backpacker });
  const penalised = (penalty) => {
    const state = viaJson(kingsCorner.deal({ players: 2, seed: 1 }));
    state.players[0].penalty = penalty;
    return state;
  };

  test.each([
    { game: palace, state: threeDecks, at: 72, number: 138, narrow: [Int8Array], wide: Uint8Array },
    {
      game: palace,
      state: reversed,
      at: 73,
      number: -1,
      narrow: [Uint8ClampedArray, Uint32Array],
      wide: Int8Array,
    },
    {
      game: kingsCorner,
      state: penalised(300),
      at: 532,
      number: 300,
      narrow: [Uint8Array],
      wide: Int16Array,
    },
    {
      game: kingsCorner,
      state: penalised(2 ** 31 + 1),
      at: 532,
      number: 2 ** 31 + 1,
      narrow: [Int16Array, Int32Array],
      wide: Float64Array,
    },
  ])("$number", ({ game, state, at, number, narrow, wide: Wide }) => {
    const env = createEnvironment(game, { players: state.players.length, rules: state.rules });
    env.load(state);
    for (const Narrow of narrow) {
      const out = new Narrow(env.observationSize).fill(9);
      expectError(() => env.observe(0, out), "invalid-options", `cannot hold the number ${number}`);
      expect(new Set(out)).toEqual(new Set([9]));
    }
    const out = new Wide(env.observationSize);
    env.observe(0, out);
    expect(out[at]).toBe(number);
  });
});

test("jumpIn is refused", () => {
  expectError(
    () => createEnvironment(palace, { players: 2, rules: { jumpIn: true } }),
    "invalid-options",
    "jumpIn",
  );
});

test("after sample, a viewer who has yet to arrange acts first, and then the others from the lowest", () => {
  const [env, copy] = [0, 1].map(() => createEnvironment(palace, { players: 3 }));
  const legal = new Uint16Array(env.actionCount);
  const state = palace.deal({ players: 3, seed: 1 });
  const view = palace.viewFor(state, 2);
  env.sample(view, seededRandom(1));
  copy.copyFrom(env);
  const actions = [...legal.subarray(0, copy.legalActions(legal))];
  expect(new Set(actions)).toEqual(new Set(palace.legalMoves(view).map((move) => env.actionOf(view, move))));
  const order = [0, 1, 2].map(() => {
    const seat = copy.seat();
    copy.legalActions(legal);
    copy.step(legal[0]);
    return seat;
  });
  expect(order).toEqual([2, 0, 1]);
  env.sample(palace.viewFor(palace.applyMove(state, palace.legalMoves(view)[0]), 2), seededRandom(1));
  expect(env.seat()).toBe(0);
});

test("a hand of nine is refused only where its arrangements have no numbers", () => {
  const create = (rules) => createEnvironment(palace, { players: 2, rules: { handSize: 9, ...rules } });
  expect([create({}).actionCount, create({ tableSize: 5, setup: "none" }).actionCount]).toEqual([651, 651]);
  expectError(() => create({ tableSize: 4 }), "invalid-options", "rules.handSize and tableSize allow 715");
});
