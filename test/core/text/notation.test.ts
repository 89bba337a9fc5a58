import { CardshedError, createFormatter, kingsCorner, palace } from "cardshed";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, expectError, forAll, GAMES, thrownBy, trials, walk } from "../../support/games";

test.each([
  [palace, "  PLAY 7h,7♠️ ", "play 7H 7S"],
  [palace, "play 7♥7♠", "play 7H 7S"],
  [palace, "Arrange as, kd, 10♥", "arrange AS KD TH"],
  [palace, "play ♥7 ♣7", "play 7H 7C"],
  [palace, "play ♥10♣10", "play TH TC"],
  [palace, "play 7 h, 7 s", "play 7H 7S"],
  [palace, "play 7h7s", "play 7H 7S"],
  [palace, "play the seven of hearts and the seven of clubs", "play 7H 7C"],
  [palace, "play red joker black joker", "play XR XB"],
  [palace, "pick-up", "pickUp"],
  [kingsCorner, "play 7h to NE", "play 7H NE"],
  [kingsCorner, "play 7 s s", "play 7S S"],
  [kingsCorner, "play 7♠S", "play 7S S"],
  [kingsCorner, "play SA on s", "play AS S"],
  [kingsCorner, "move pile from S to e", "movePile S E"],
  [kingsCorner, "end_turn", "endTurn"],
  [palace, "flip 2", "flip 2"],
  [palace, "pick up", "pickUp"],
  [palace, "pickup 4h", "pickUp 4H"],
  [palace, "flip stock", "flipStock"],
  [kingsCorner, "play 10s ne", "play TS NE"],
  [kingsCorner, "movepile n,\tNE", "movePile N NE"],
  [kingsCorner, "End turn\r\n", "endTurn"],
])("%#: typed text is read", (game, typed, written) => {
  expect(game.formatMove(game.parseMove(typed, 1))).toBe(written);
});

test.each([
  [palace, "", "must be one of arrange"],
  [palace, "endTurn", "must be one of arrange"],
  [palace, "play", "Choose the cards to play"],
  [palace, "play 1H", "cards"],
  [palace, "flip -1", "slot"],
  [palace, "flip 1 2", "one word too many"],
  [kingsCorner, "play 7 S", "one of N, E"],
  [kingsCorner, "movePile to NE from N", "one of N, E"],
  [kingsCorner, "play 7H", "one of N, E"],
  [kingsCorner, "movePile N up", "one of N, E"],
])("%#: other text is refused", (game, typed, message) => {
  expectError(() => game.parseMove(typed, 0), "invalid-text", message);
  const error = thrownBy(() => game.parseMove(typed, 0));
  expect(error.message).toContain(createFormatter(game).refusal(error));
  expect(error.reason.kind).toEqual(expect.any(String));
});

test("a reason quotes what it found without English", () => {
  expect(thrownBy(() => palace.parseMove("flip", 0)).message).not.toContain("undefined");
  const state = palace.deal({ players: 2, seed: 1 });
  const found = [{}, [], () => 0, undefined].map((type) => palace.checkMove(state, { type }).reason.found);
  expect(found).toEqual(["{…}", "[…]", "{…}", ""]);
});

describe.each(GAMES)("$id", (game) => {
  test("every move reads back", () => {
    forAll(trials(game), cases(5, 40), (trial) => {
      for (const { move } of walk(game, trial, 200))
        expect(game.parseMove(game.formatMove(move), move.player)).toStrictEqual(move);
    });
  });

  test("whatever is read is a well-formed move, and all else a coded error", () => {
    const word = fc.oneof(
      fc.constantFrom("7h", "10♥", "xr", "N", "ne", "0", "4", "99", "??", ",", "♠"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const verb = fc.constantFrom("play", "flip", "pickup", "movePile", "endturn", "flipStock", "");
    const state = game.deal({ players: 2, seed: 1, rules: game === palace ? { tableSize: 5 } : {} });
    let accepted = 0;
    forAll(fc.tuple(verb, fc.array(word, { maxLength: 3 })), cases(1000, 6000), ([first, rest]) => {
      let move = {};
      try {
        move = game.parseMove([first, ...rest].join(" "), 0);
      } catch (error) {
        expect([error instanceof CardshedError, error.code]).toEqual([true, "invalid-text"]);
        return;
      }
      accepted++;
      expect(game.checkMove(state, move).code).not.toBe("malformed-move");
    });
    expect(accepted).toBeGreaterThan(cases(20, 100));
  });

  test("a seat is needed, and only a move is written", () => {
    expectError(() => game.parseMove("pickUp"), "invalid-options", "seat");
    expectError(() => game.formatMove({ type: "play", player: 0 }), "malformed-move", "play needs");
  });
});

test("long text is refused before it is read", () => {
  expect(palace.parseMove("pickUp".padEnd(1000), 0).type).toBe("pickUp");
  expectError(
    () => palace.parseMove(`a${"\u0301".repeat(1e5)}${"\u0316".repeat(1e5)}`, 0),
    "invalid-text",
    "1000 characters",
  );
});
