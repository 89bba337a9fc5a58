import { kingsCorner, palace } from "cardshed";
import { checkGame } from "cardshed/testing";
import { expect, test } from "vitest";
import { chips } from "../../examples/variants/chips";
import { fourGoesAnywhere } from "../../examples/variants/four-goes-anywhere";
import { jokerAttacks } from "../../examples/variants/joker-attacks";
import { noKingOnSide } from "../../examples/variants/no-king-on-side";
import { noSpecialFinish } from "../../examples/variants/no-special-finish";
import { after, listed, withHands } from "../support/games";

test("four of a kind goes on anything, and three do not", () => {
  const game = palace.withVariants(fourGoesAnywhere);
  const state = withHands(game, ["4C 4D 4H 4S 3H", "9C"], { pile: ["QC"] });
  expect(listed(game, state)).toEqual(["play 4C 4D 4H 4S"]);
  expect(after(game, state, "0 play 4C 4D 4H 4S")).toMatchObject({ pile: [], turn: 0 });
});

test("nobody goes out on a special card, played or flipped", () => {
  const game = palace.withVariants(noSpecialFinish);
  const last = (player, move) =>
    after(game, game.fromPosition({ players: [player, { hand: ["9C"] }], pile: ["5C"] }), move);
  expect(last({ hand: ["2H"] }, "0 play 2H")).toMatchObject({
    phase: "play",
    turn: 1,
    players: [{ hand: ["5C", "2H"] }, {}],
  });
  expect(last({ faceDown: ["TH"] }, "0 flip 0")).toMatchObject({
    phase: "play",
    turn: 1,
    players: [{ hand: ["5C", "TH"] }, {}],
  });
  expect(last({ hand: ["TH"], faceDown: ["4H"] }, "0 play TH")).toMatchObject({
    turn: 0,
    players: [{ hand: [] }, {}],
  });
  expect(last({ faceDown: ["KH"] }, "0 flip 0").ending).toBe("out");
});

test("a joker makes the next player pick up", () => {
  const game = palace.withVariants(jokerAttacks);
  const state = after(
    game,
    withHands(game, ["XR 4H", "9C", "9D"], { pile: ["5C"], rules: { jokers: 2 } }),
    "0 play XR",
  );
  expect(state).toMatchObject({
    turn: 2,
    direction: 1,
    pile: [],
    players: [{}, { hand: ["9C", "5C", "XR"] }, {}],
  });
});

test("no king goes on an empty side", () => {
  const game = kingsCorner.withVariants(noKingOnSide);
  const state = withHands(game, ["KD 4C", "5C"], {
    piles: { N: ["9H"], E: ["3C"], S: ["3S"], NE: ["KC"], SE: ["KS"], SW: ["KH"] },
  });
  expect(listed(game, state)).toEqual(["play 4C W", "play KD NW", "endTurn"]);
  expect(game.checkMove(state, game.parseMove("play KD W", 0)).message).toContain("variants");
});

test("chips: an ante, one for a turn without a move and for each card left, and the pot to the winner", () => {
  const game = kingsCorner.withVariants(chips);
  const start = withHands(game, ["4C 9D", "5C"], { stock: ["JC", "JD"], rules: { draw: "start" } });
  const state = after(game, start, "0 play 4C N", "0 endTurn", "1 endTurn", "0 play 9D E", "0 play JC S");
  expect(state.variantData.chips.paid).toEqual([1, 2]);
  expect(game.score(state)).toMatchObject({ points: [-4, 4], winners: [0] });
});

test("the variants combine, and keep every invariant", () => {
  const house = palace.withVariants(fourGoesAnywhere, noSpecialFinish, jokerAttacks);
  expect(() => checkGame(house, { runs: 6, rules: { jokers: 2, playOn: true } })).not.toThrow();
  expect(() => checkGame(kingsCorner.withVariants(noKingOnSide, chips), { runs: 6 })).not.toThrow();
});
