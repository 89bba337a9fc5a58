import { createHash } from "node:crypto";
import { kingsCorner, palace } from "cardshed";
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
    expectError(() => env.legalActions(new Uint16Array(9)), "invalid-options", "actionCount");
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

test("jumpIn is refused", () => {
  expectError(
    () => createEnvironment(palace, { players: 2, rules: { jumpIn: true } }),
    "invalid-options",
    "jumpIn",
  );
});
