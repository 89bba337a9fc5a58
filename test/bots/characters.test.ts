import { gameById, kingsCorner, palace, seededRandom } from "cardshed";
import {
  botsFor,
  kingsCornerBots,
  palaceBots,
  playGame,
  randomBot,
  searchBot,
  tournament,
} from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { chips } from "../../examples/variants/chips";
import { fourGoesAnywhere } from "../../examples/variants/four-goes-anywhere";
import { noKingOnSide } from "../../examples/variants/no-king-on-side";
import { noSpecialFinish } from "../../examples/variants/no-special-finish";
import { expectError, forAll, trials, walk, withHands } from "../support/games";

function choice(bot, game, state, seat = state.turn) {
  const view = game.viewFor(state, seat);
  return bot.choose(view, { game, moves: game.legalMoves(view), random: seededRandom(1) });
}

const says = (bot, game, state) => game.formatMove(choice(bot, game, state));
const noPairs = { name: "no-pairs", allow: (_view, move) => move.cards?.length !== 2 || "No pairs" };

describe.each([
  [palace, palaceBots, 8, [fourGoesAnywhere, noSpecialFinish, noPairs]],
  [kingsCorner, kingsCornerBots, 4, [noKingOnSide, chips]],
])("%#", (plain, bots, count, variants) => {
  test("each character has its name and a description", () => {
    expect(
      Object.entries(bots).filter(([key, bot]) => bot.name === key && bot.description.length > 20),
    ).toHaveLength(count);
  });

  test("the game and its characters can be picked at run time", () => {
    expect([gameById(plain.id), botsFor(plain.withVariants(...variants))]).toEqual([plain, bots]);
    expectError(() => gameById("snap"), "invalid-options", '"palace" or "kings-corner"');
  });

  test("a bot that is asked out of turn says so", () => {
    for (const bot of [...Object.values(bots), randomBot, searchBot()]) {
      expectError(() => choice(bot, plain, withHands(plain, ["5H", "6H"]), 1), "invalid-options", "no moves");
    }
  });

  test("every bot moves legally under any options, with and without variants", () => {
    for (const game of [plain, plain.withVariants(...variants)]) {
      forAll(trials(game), 5, (trial) => {
        for (const [i, { before, move }] of [...walk(game, trial, 240)].entries()) {
          for (const bot of [...Object.values(bots), randomBot, searchBot({ iterations: 3 })]) {
            if (i % (["expert", "search"].includes(bot.name) ? 80 : 8) > 0) continue;
            expect(game.legalMoves(game.viewFor(before, move.player))).toContainEqual(
              choice(bot, game, before, move.player),
            );
          }
        }
      });
    }
  });

  test("with a seed, the bots that search play the same game again", async () => {
    const play = () =>
      playGame(plain, [bots.expert, searchBot({ iterations: 10 })], { seed: 1, maxMoves: 8 });
    expect((await play()).moves).toEqual((await play()).moves);
  });

  test("no character that plays by rule of thumb loops against itself", async () => {
    for (const bot of Object.values(bots).filter(({ name }) => name !== "expert" && name !== "counter")) {
      for (let seed = 0; seed < 40; seed++)
        expect((await playGame(plain, [bot, bot], { seed })).score.ending, bot.name).toBe("out");
    }
  });

  test("greedy beats the beginner", async () => {
    const { standings } = await tournament(plain, [bots.greedy, bots.beginner], { deals: 40, seed: "test" });
    expect(standings[0].interval[0]).toBeGreaterThan(0.5);
  });
});

test("each Palace character has its style", () => {
  const { greedy, bully, firebug, miser, hunter, counter } = palaceBots;
  const table = (hand, next, rest) => withHands(palace, [hand, next], { pile: ["3C", "4C"], ...rest });
  const early = table("5H 5S KH TH 2H", "6C 7C 8C");
  expect([greedy, bully, firebug, hunter].map((bot) => says(bot, palace, early))).toEqual([
    "play 5H 5S",
    "play KH",
    "play TH",
    "play 5H 5S",
  ]);
  expect(says(hunter, palace, table("5H 5S KH TH 2H", "6C"))).toBe("play KH");
  expect([greedy, miser].map((bot) => says(bot, palace, table("2H 2S 3H", "6C")))).toEqual([
    "play 2H 2S",
    "play 2H",
  ]);
  // Every other card is burned, so counting gives the other hand away.
  expect(says(counter, palace, table("5H 9H KH", "8C 7C"))).toBe("play 9H");
});

test("the hoarder waits until it can go out, and the expert finds a way that it misses", () => {
  const { greedy, hoarder, expert } = kingsCornerBots;
  const piles = { N: ["9H"], E: ["3C"], S: ["AS"], W: ["AD"] };
  expect(
    [greedy, hoarder].map((bot) =>
      says(bot, kingsCorner, withHands(kingsCorner, ["8S QH", "5C"], { piles })),
    ),
  ).toEqual(["play 8S N", "endTurn"]);
  expect(says(hoarder, kingsCorner, withHands(kingsCorner, ["8S 7H", "5C"], { piles }))).toBe("play 8S N");
  const puzzle = withHands(kingsCorner, ["QH 4H", "5C"], { piles: { E: ["3C"], S: ["AS"], W: ["AC"] } });
  expect([hoarder, expert].map((bot) => says(bot, kingsCorner, puzzle))).toEqual(["endTurn", "play 4H N"]);
});

describe("searchBot", () => {
  // The 5 lets the other player out; the king makes them pick up.
  const puzzle = withHands(palace, ["5H KH", "9C"], { pile: ["4C"] });
  const own = { name: "own", choose: (_view, { moves }) => moves[0] };

  test("finds the move that greedy misses, with any kind of budget or rollout", () => {
    expect(says(palaceBots.greedy, palace, puzzle)).toBe("play 5H");
    const options = [
      undefined,
      { milliseconds: 200, iterations: 50 },
      { rollout: palaceBots.greedy },
      { iterations: 6, rollout: own },
      { rollout: (_state, moves) => moves[0] },
    ];
    for (const bot of [palaceBots.expert, ...options.map((each) => searchBot(each))])
      expect(says(bot, palace, puzzle)).toBe("play KH");
  });

  test("the expert stops searching in a game that is getting nowhere", () => {
    expect(says(palaceBots.expert, palace, palace.fromPosition({ ...puzzle, movesSinceProgress: 100 }))).toBe(
      "play 5H",
    );
  });

  test("stops on time alone", () => {
    expect(["play 5H", "play KH"]).toContain(says(searchBot({ milliseconds: 1 }), palace, puzzle));
  });

  test("refuses bad options", () => {
    for (const [field, value] of [
      ["iterations", 0],
      ["milliseconds", Infinity],
      ["rollout", null],
      ["depth", 1],
    ]) {
      expectError(() => searchBot({ [field]: value }), "invalid-options", `options.${field}`);
    }
    const slow = searchBot({ rollout: { name: "slow", choose: async (_view, { moves }) => moves[0] } });
    expectError(
      () => choice(slow, palace, withHands(palace, ["5H 6H", "9C KC"])),
      "invalid-options",
      "at once",
    );
  });
});

test("a bot that is asked wrongly says what is missing", () => {
  const state = palace.deal({ players: 2, seed: 1 });
  const view = palace.viewFor(state, 0);
  const context = { game: palace, moves: palace.legalMoves(view), random: Math.random };
  for (const bot of [...Object.values(palaceBots), searchBot()]) {
    for (const wrong of [null, state])
      expectError(() => bot.choose(wrong, context), "invalid-options", "viewFor");
    for (const field of ["game", "moves", "random"])
      expectError(() => bot.choose(view, { ...context, [field]: undefined }), "invalid-options", field);
  }
});
