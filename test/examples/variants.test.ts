import { readFileSync } from "node:fs";
import { describeStatus, kingsCorner, palace, readMove, replayRecord } from "cardshed";
import { checkSetup, parseTable } from "cardshed/table";
import { checkGame } from "cardshed/testing";
import { describeChoice, describeVariants, gameWith } from "cardshed/variants";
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

test("each is offered for its own game, with a description", () => {
  const own = [aceWantsOtherColour, fiveDealsACard, cornerBonus(2)];
  for (const game of [palace, kingsCorner]) {
    const offered = describeVariants(game, { own }).slice(describeVariants(game).length);
    const expected = own.filter((variant) => variant.game === game.id);
    expect(offered.map(({ description }) => description)).toEqual(
      expected.map(({ text }) => text.description),
    );
  }
  expect(checkSetup("kings-corner_players.2_with.corner-bonus", { own }).ok).toBe(true);
  expect(checkSetup("palace_players.2_with.corner-bonus", { own }).ok).toBe(false);
});

test("they tell the players what they do", () => {
  const names = ["West", "You"];
  const game = palace.withVariants(aceWantsOtherColour, fiveDealsACard);
  const onAce = game.viewFor(withHands(game, ["AD KS 2C", "5C"], { pile: ["AH"] }), 0);
  expect(readMove(game, onAce, "ad").message).toBe("A card on this ace must be wild or black");
  expect(readMove(game, onAce, "ks").reason.kind).toBe("too-low");

  const { events } = game.step(
    withHands(game, ["5H 6H", "5C"], { stock: ["KD"] }),
    moveOf(game, "0 play 5H choose 1"),
  );
  expect(events.map((event) => game.formatEvent(event, names))).toContain(
    "West played a 5 and made you draw",
  );

  const corners = kingsCorner.withVariants(cornerBonus(2));
  const state = after(corners, withHands(corners, ["KH KS 4D", "5C"]), "0 play KH NE", "0 play KS SE");
  expect(describeStatus(corners, corners.viewFor(state, 1), { names })).toEqual([
    { kind: "cornerBonus", seat: 0, points: 4, text: "West earned a corner bonus of 4 so far" },
  ]);
});

test("a rank alone is enough to type, unless suits matter", () => {
  const typed = (variant) => {
    const game = palace.withVariants(variant);
    return readMove(game, game.viewFor(withHands(game, ["7H 7S 9C", "5C"]), 0), "7");
  };
  expect(typed(fiveDealsACard).ok).toBe(true);
  expect(typed(aceWantsOtherColour).reason.kind).toBe("ambiguous-move");
});

test.each([
  palace.withVariants(aceWantsOtherColour, fiveDealsACard),
  kingsCorner.withVariants(cornerBonus(2)),
])("a record and a table that 1.2.0 stored with them still open: $id", (game) => {
  const stored = readFileSync(new URL("../fixtures/example-variants-1.2.0.json", import.meta.url), "utf8");
  const { record, table, points } = JSON.parse(stored)[game.id];
  const end = replayRecord(game, record).steps.at(-1).state;
  expect(end).toEqual(table.state);
  expect(game.score(end).points).toEqual(points);
  expect(parseTable(game, table).state).toEqual(table.state);
});
