import { palace } from "cardshed";
import { gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { adviceFor } from "../src/palace/advice";

test.each([
  ["7D", { sevenForcesLower: true }, "play 7 or lower, or 10"],
  ["7D", palace.presets.backpacker, "play 7 or lower"],
  ["7D", {}, "play 7 or higher, or 2"],
  ["QD", { jokers: 1 }, "play Q or higher, or 2 or 10 or Joker"],
  ["2D", {}, "play any card"],
  ["AD", {}, "nothing fits, so pick up the pile"],
])("on %s under %j a newcomer is told to %s", (top, rules, advice) => {
  const players = [{ hand: ["4C", "KC"] }, { hand: ["5C"] }];
  const view = palace.viewFor(palace.fromPosition({ players, pile: [top], rules }), 0);
  expect(adviceFor(palace, view, 0)).toBe(`Your turn: ${advice}`);
});

test.each([
  [{ unbeatable: true }, "JD", "play 2 or 10 or J"],
  [{ setGoesAnywhere: { count: 2 } }, "AD", "no card fits alone, but those that glow go together"],
])("under the variants %j, on %s a newcomer is told to %s", (variants, top, advice) => {
  const game = gameWith(palace, variants);
  const players = [{ hand: ["4C", "4D", "JC"] }, { hand: ["5C"] }];
  const view = game.viewFor(game.fromPosition({ players, pile: [top] }), 0);
  expect(adviceFor(game, view, 0)).toBe(`Your turn: ${advice}`);
});

test("a player who is attacked with only face-down cards is told of both choices", () => {
  const game = gameWith(palace, { attack: { answers: ["3"] } });
  const players = [{ hand: ["XR", "4C"] }, { faceDown: ["5C"] }];
  const start = game.fromPosition({ players, pile: ["9D"], rules: { jokers: 2 } });
  const view = game.viewFor(game.applyMove(start, { type: "play", player: 0, cards: ["XR"] }), 1);
  expect(game.legalMoves(view).map(({ type }) => type)).toEqual(["flip", "pickUp"]);
  expect(adviceFor(game, view, 1)).toMatch(/^You are under attack: flip .* or pick up$/);
});
