import { kingsCorner, palace } from "cardshed";
import { checkGame } from "cardshed/testing";
import { describeChoice, gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { aceWantsOtherColour } from "../../examples/variants/ace-wants-other-colour";
import { cornerBonus } from "../../examples/variants/corner-bonus";
import { fiveDealsACard } from "../../examples/variants/five-deals-a-card";
import { after, expectError, listed, moveOf, withHands } from "../support/games";

test("the examples keep the invariants, beside shipped variants", () => {
  const games = [
    gameWith(palace, { runs: true, swapHands: true }).withVariants(aceWantsOtherColour, fiveDealsACard),
    gameWith(kingsCorner, { chips: true }).withVariants(cornerBonus(2)),
  ];
  for (const game of games) expect(() => checkGame(game, { runs: 2 })).not.toThrow();
});

test("an ace wants the other colour", () => {
  const game = palace.withVariants(aceWantsOtherColour);
  expect(listed(game, withHands(game, ["2H AD AS KS", "5C"], { pile: ["AH"] }))).toEqual([
    "play 2H",
    "play AS",
  ]);
});

test("a five makes a chosen player draw", () => {
  const game = palace.withVariants(fiveDealsACard);
  const state = withHands(game, ["5H 6H", "5C", "7C"], { stock: ["KD"] });
  expect(describeChoice(game, state, moveOf(game, "0 play 5H")).choices.map(({ label }) => label)).toEqual([
    "Seat 1",
    "Seat 2",
  ]);
  expect(after(game, state, "0 play 5H choose 2").players[2].hand).toEqual(["7C", "KD"]);
  expectError(
    () => game.deal({ players: 2, rules: { withoutRanks: ["5"] } }),
    "invalid-options",
    "Fives: The pack has no 5s",
  );
});

test("opening a corner earns its bonus, and playing on it does not", () => {
  const game = kingsCorner.withVariants(cornerBonus(2));
  const state = after(game, withHands(game, ["KH QS 4D", "5C"]), "0 play KH NE", "0 play QS NE");
  expect(game.score(state).points).toEqual([-1, 1]);
  expectError(() => kingsCorner.withVariants(cornerBonus(3)).score(state), "variant-mismatch");
});
