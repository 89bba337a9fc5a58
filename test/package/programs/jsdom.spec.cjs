// Run by Jest, under jsdom.
const { CardshedError, kingsCorner, palace, replayRecord, toRecord } = require("cardshed");
const { botsFor, playGame, randomBot } = require("cardshed/bots");

test("this is jsdom, which has no TextEncoder", () => {
  expect(navigator.userAgent).toContain("jsdom");
  expect(typeof TextEncoder).toBe("undefined");
});

describe.each([palace, kingsCorner])("$id", (game) => {
  test("loads a state from text", () => {
    const state = game.deal({ players: 2, seed: "♥ é" });
    expect(game.parseState(JSON.stringify(state))).toEqual(state);
  });

  test("replays a record from text", async () => {
    const { start, moves, state } = await playGame(game, [botsFor(game).greedy, randomBot], { seed: 1 });
    const text = JSON.stringify(toRecord(game, start, moves, ["Zoë", "♠"]));
    expect(replayRecord(game, text).steps.at(-1).state).toEqual(state);
  });

  test("deals without a seed", () => {
    expect(game.deal({ players: 2 }).stock).not.toEqual(game.deal({ players: 2 }).stock);
  });

  describe("without crypto", () => {
    const descriptor = Object.getOwnPropertyDescriptor(globalThis, "crypto");
    const seeded = game.deal({ players: 2, seed: 1 });
    beforeAll(() => {
      delete globalThis.crypto;
      expect(typeof crypto).toBe("undefined");
    });
    afterAll(() => Object.defineProperty(globalThis, "crypto", descriptor));

    test("refuses to deal without a seed, and names the cure", () => {
      const deal = () => game.deal({ players: 2 });
      expect(deal).toThrow(CardshedError);
      expect(deal).toThrow(
        expect.objectContaining({ code: "invalid-options", message: expect.stringContaining("seed") }),
      );
    });

    test("deals the same cards for a seed", () => {
      expect(game.deal({ players: 2, seed: 1 })).toEqual(seeded);
    });
  });
});
