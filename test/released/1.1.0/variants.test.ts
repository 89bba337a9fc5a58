import { kingsCorner, palace } from "cardshed";
import { checkGame } from "cardshed/testing";
import { expect, test } from "vitest";
import { after, cases, listed, withHands } from "../../support/games";
import { EXAMPLES } from "../../support/variants";
import { chips } from "./variants/chips";
import { declaredJoker } from "./variants/declared-joker";
import { fourGoesAnywhere } from "./variants/four-goes-anywhere";
import { jokerAttacks } from "./variants/joker-attacks";
import { jokerPicksVictim } from "./variants/joker-picks-victim";
import { layDrawnCard } from "./variants/lay-drawn-card";
import { nineSwapsHands } from "./variants/nine-swaps-hands";
import { noKingOnSide } from "./variants/no-king-on-side";
import { noSpecialFinish } from "./variants/no-special-finish";
import { partnerships } from "./variants/partnerships";
import { runsInSuit } from "./variants/runs-in-suit";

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
  expect(game.checkMove(state, game.parseMove("play KD W", 0)).message).toContain("no-king-on-side");
});

test("chips: an ante, one for a turn without a move and for each card left, and the pot to the winner", () => {
  const game = kingsCorner.withVariants(chips);
  const start = withHands(game, ["4C 9D", "5C"], { stock: ["JC", "JD"], rules: { draw: "start" } });
  const state = after(game, start, "0 play 4C N", "0 endTurn", "1 endTurn", "0 play 9D E", "0 play JC S");
  expect(state.variantData.chips.paid).toEqual([1, 2]);
  expect(game.score(state)).toMatchObject({ points: [-4, 4], winners: [0] });
});

test("a seat that resigns does not take the pot of chips", () => {
  const game = kingsCorner.withVariants(chips);
  const { state } = game.resign(withHands(game, ["4C", "5C 6C", "7C"]), 1);
  expect(game.score(after(game, state, "0 play 4C N")).points).toEqual([-5, 3, 2]);
});

test("a joker leaves the game and makes a chosen player pick up, unless a red jack passes it on", () => {
  const game = palace.withVariants(jokerPicksVictim);
  const start = withHands(game, ["XR 4H", "AC TC", "JH JC 2D"], { pile: ["5C"], rules: { jokers: 2 } });
  expect(listed(game, start)).toEqual(["play XR choose 1", "play XR choose 2"]);
  const attacked = after(game, start, "0 play XR choose 2");
  expect([attacked.pile, attacked.direction, listed(game, attacked)]).toEqual([
    ["5C"],
    1,
    ["play JH choose 0", "play JH choose 1"],
  ]);
  const passed = after(game, attacked, "2 play JH choose 1");
  expect(listed(game, passed)).toEqual(["pickUp"]);
  const taken = after(game, passed, "1 pickUp", "2 play JC");
  expect([taken.players[1].hand, taken.burned.includes("XR"), taken.variantData]).toEqual([
    ["AC", "TC", "5C", "JH"],
    true,
    { "joker-picks-victim": false },
  ]);
});

test("a joker counts as the rank that it is declared as", () => {
  const game = palace.withVariants(declaredJoker);
  const start = withHands(game, ["XR 4H", "6C 8C KC"], {
    pile: ["AC"],
    rules: { jokers: 1, sevenForcesLower: true },
  });
  const answers = (rank) => listed(game, after(game, start, `0 play XR choose ${rank}`));
  expect(["8", "7", "A"].map(answers)).toEqual([["play 8C", "play KC"], ["play 6C"], ["pickUp"]]);
});

test("a 9 swaps hands with a chosen player", () => {
  const game = palace.withVariants(nineSwapsHands);
  const state = after(game, withHands(game, ["9H 4H", "6C", "KD AD"]), "0 play 9H choose 2");
  expect(state.players.map(({ hand }) => hand)).toEqual([["KD", "AD"], ["6C"], ["4H"]]);
});

test("a run in suit can be played if its lowest card fits, and its highest is the one to beat", () => {
  const game = palace.withVariants(runsInSuit);
  const start = withHands(game, ["4H 5H 6H 7H 8H 9C", "7C 8C 9D"], { pile: ["5C"] });
  expect(listed(game, start).filter((text) => text.length > 8)).toEqual([
    "play 5H 6H 7H",
    "play 5H 6H 7H 8H",
    "play 6H 7H 8H",
  ]);
  expect(listed(game, after(game, start, "0 play 8H 6H 7H"))).toEqual(["play 8C", "play 9D"]);
});

test("an equal card that was just drawn can be laid before the next player moves, and no later", () => {
  const game = palace.withVariants(layDrawnCard);
  const drawn = after(
    game,
    withHands(game, ["7H 7D 4H", "7S 9C KC"], { stock: ["2C", "3C", "7C"] }),
    "0 play 7H",
  );
  expect([game.toAct(drawn), listed(game, game.viewFor(drawn, 0))]).toEqual([[1], ["play 7C"]]);
  expect(after(game, drawn, "0 play 7C")).toMatchObject({ pile: ["7H", "7C"], turn: 1 });
  expect(listed(game, game.viewFor(after(game, drawn, "1 play 7S"), 1))).toEqual([]);
});

test("partners share their better place", () => {
  const game = kingsCorner.withVariants(partnerships);
  const state = after(game, withHands(game, ["4C", "5C", "KC KD", "6C 7C"]), "0 play 4C N");
  expect(game.score(state)).toMatchObject({ places: [1, 3, 1, 3], winners: [0, 2] });
});

test.each(EXAMPLES)("$name keeps every invariant", ({ game, rules }) => {
  expect(() => checkGame(game, { runs: cases(1, 2), players: 4, rules })).not.toThrow();
});

test("the variants combine, and keep every invariant", () => {
  const house = palace.withVariants(fourGoesAnywhere, noSpecialFinish, jokerAttacks);
  expect(() => checkGame(house, { runs: cases(1, 6), rules: { jokers: 2, playOn: true } })).not.toThrow();
  expect(() => checkGame(kingsCorner.withVariants(noKingOnSide, chips), { runs: cases(1, 6) })).not.toThrow();
});
