import { kingsCorner, palace, seededRandom } from "cardshed";
import { describe, expect, test } from "vitest";
import {
  after,
  cases,
  expectError,
  forAll,
  GAMES,
  moveOf,
  trials,
  walk,
  withHands,
} from "../../support/games";

const log = (game, state, text, names) =>
  game.step(state, moveOf(game, text)).events.map((event) => game.formatEvent(event, names));

describe.each(GAMES)("$id", (game) => {
  test("every event has a line in the log, and a spectator's lines name no drawn card", () => {
    forAll(trials(game), cases(6, 50), (trial) => {
      for (const { events } of walk(game, trial, 300)) {
        for (const event of game.eventsFor(events, null)) {
          const line = game.formatEvent(event);
          expect(line).toMatch(event.type === "drew" ? /drew (a card|\d cards)$/ : /^(?!.*undefined)\w/);
        }
      }
    });
  });

  test("a reversible move gives the mover the same view under every sample", () => {
    let checked = 0;
    forAll(trials(game), cases(5, 40), (trial) => {
      const random = seededRandom(trial.deal.seed);
      for (const { before, move, after, reversible } of walk(game, trial, 150)) {
        if (!reversible) continue;
        expect([after.phase === "over", after.stock.length]).toEqual([false, before.stock.length]);
        for (let i = 0; i < 2; i++, checked++) {
          const sample = game.sampleState(game.viewFor(before, move.player), random);
          const view = game.viewFor(game.applyMove(sample, move), move.player);
          expect(JSON.stringify(view)).toBe(JSON.stringify(game.viewFor(after, move.player)));
        }
      }
    });
    expect(checked).toBeGreaterThan(cases(50, 500));
  });

  test("what is not an event, or not a seat, is refused", () => {
    expectError(() => game.eventsFor([], undefined), "invalid-options", "null for a spectator");
    expectError(() => game.eventsFor({}, 0), "invalid-options", "list");
    expectError(() => game.eventsFor([{ type: "drew", player: 1 }], 0), "invalid-options", "events.0");
    for (const junk of [null, { type: "danced" }, { type: "drew" }, { type: "wentOut" }]) {
      expectError(() => game.formatEvent(junk), "invalid-options", "event");
    }
  });
});

test("events come in the order that things happened", () => {
  const state = withHands(palace, ["TH 5H 6H", "9C JC QC"], { pile: ["9D"], stock: ["3C"] });
  expect(palace.step(state, moveOf(palace, "0 play TH")).events).toEqual([
    { type: "played", player: 0, cards: ["TH"], from: "hand" },
    { type: "burned", player: 0, cards: ["9D", "TH"], cause: "rank" },
    { type: "drew", player: 0, cards: ["3C"] },
    { type: "turnBegan", player: 0 },
  ]);
  const corner = (draw) => withHands(kingsCorner, ["5H", "5C"], { stock: ["JC"], rules: { draw } });
  expect(log(kingsCorner, corner("end"), "0 endTurn", ["You"])).toEqual(["You drew JC", "Seat 1 to play"]);
  expect(log(kingsCorner, corner("start"), "0 endTurn")).toEqual(["Seat 1 to play", "Seat 1 drew JC"]);
});

test("the log reads as English", () => {
  const blind = palace.fromPosition({
    players: [{ faceDown: ["4H", "AH"] }, { hand: ["9C"] }],
    pile: ["KC"],
  });
  expect(log(palace, blind, "0 flip 0")).toEqual([
    "Seat 0 flipped 4H blind, and it did not fit",
    "Seat 0 picked up 2 cards",
    "Seat 1 to play",
  ]);
  expect(log(kingsCorner, withHands(kingsCorner, ["KS", "5C"]), "0 play KS NE")).toEqual([
    "Seat 0 played KS at NE",
    "Seat 0 went out",
    "The game is over",
  ]);
  expect([{ type: "skipped", player: 0 }].map(palace.formatEvent)).toEqual(["Seat 0 got skipped"]);
});

test("a move is reversible unless it shows a card, ends the game or settles who starts", () => {
  const reversible = (game, state, text) => game.step(state, moveOf(game, text)).reversible;
  const state = withHands(palace, ["5H 6H 7H 7S", "9C JC QC"], { stock: ["3C"] });
  expect(reversible(palace, state, "0 play 5H")).toBe(true);
  expect(reversible(palace, state, "0 play 7H 7S")).toBe(false);
  expect(reversible(palace, withHands(palace, ["5H", "9C"]), "0 play 5H")).toBe(false);
  for (const [starter, wanted] of [
    ["lowestInHand", false],
    ["dealerLeft", true],
  ]) {
    const dealt = palace.deal({ players: 2, seed: 1, rules: { starter } });
    const keep = (seat) => `${seat} arrange ${dealt.players[seat].faceUp.join(" ")}`;
    expect(reversible(palace, dealt, keep(0))).toBe(true);
    expect(reversible(palace, after(palace, dealt, keep(0)), keep(1))).toBe(wanted);
  }
});

test("an event of the other game is refused", () => {
  expectError(
    () => kingsCorner.formatEvent({ type: "played", player: 0, cards: ["5H"], from: "hand" }),
    "invalid-options",
    "event.card is missing",
  );
  expectError(
    () => palace.formatEvent({ type: "played", player: 0, card: "5H", to: "N" }),
    "invalid-options",
  );
});

test.each([
  [palace, { type: "turnedUp" }, "card"],
  [palace, { type: "reversed" }, "direction"],
  [palace, { type: "variant", name: "chips" }, "detail"],
  [kingsCorner, { type: "cleared" }, "spot"],
])("an event that lacks a field is refused: %#", (game, event, field) => {
  expectError(() => game.formatEvent(event), "invalid-options", `event.${field} is missing`);
});
