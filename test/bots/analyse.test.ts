import { kingsCorner, palace, seededRandom, toRecord } from "cardshed";
import { analyse, review } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { declaredJoker } from "../../examples/variants/declared-joker";
import { noSpecialFinish } from "../../examples/variants/no-special-finish";
import { expectError, GAMES, moveOf, walk, withHands } from "../support/games";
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
