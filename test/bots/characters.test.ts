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
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { chips } from "../released/1.1.0/variants/chips";
import { fourGoesAnywhere } from "../released/1.1.0/variants/four-goes-anywhere";
import { noKingOnSide } from "../released/1.1.0/variants/no-king-on-side";
import { noSpecialFinish } from "../released/1.1.0/variants/no-special-finish";
import { cases, expectError, forAll, trials, walk, withHands } from "../support/games";
import { withChaos } from "../support/variants";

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

  test("the characters are listed by level, from the beginner to the expert", () => {
    expect(Object.values(bots).map(({ level }) => level)).toEqual(
      Array.from({ length: count }, (_, i) => i + 1),
    );
    expect([bots.beginner.level, bots.expert.level]).toEqual([1, count]);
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
    for (const game of [plain, plain.withVariants(...variants), withChaos(plain)]) {
      forAll(trials(game, { handSize: 3 }), cases(1, 3), (trial) => {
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
      for (let seed = 0; seed < cases(8, 40); seed++)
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

describe("every Palace character but the beginner takes a sure win", () => {
  const other = { hand: ["9C", "AC"], faceDown: ["4D"] };
  test.each([
    [{ hand: ["KH", "KS", "KD"] }, {}, "play KD KH KS"],
    [{ hand: ["2H", "2S"] }, palace.presets.pagat, "play 2H 2S"],
    [{ faceUp: ["5H", "TH"] }, {}, "play TH"],
    [{ hand: ["TH", "5H", "5S"] }, palace.presets.pagat, "play TH"],
    [{ hand: ["8H", "6H"] }, palace.presets.backpacker, "play 8H"],
    [{ hand: ["5H"], faceUp: ["5S"] }, { joinFaceUp: true }, "play 5H 5S"],
    [{ faceUp: ["TH", "TS"], faceDown: ["3H"] }, {}, "play TH TS"],
  ])("%j", (own, rules, wanted) => {
    const state = palace.fromPosition({
      players: [own, other],
      pile: ["4C"],
      rules: { ...rules, specials: { ...rules.specials, ...(wanted === "play 8H" && { 6: ["wild"] }) } },
    });
    const answers = Object.values(palaceBots)
      .slice(1)
      .map((bot) => says(bot, palace, state));
    expect(answers).toEqual(Array(7).fill(wanted));
  });
});

describe.each(["hunter", "counter", "expert"])("%s", (name) => {
  const bot = palaceBots[name];

  test("never lays a 3 to 6 face up while it keeps an ace or a wild card", () => {
    for (let seed = 0; seed < 150; seed++) {
      const state = palace.deal({ players: 4, seed });
      const { hand, faceUp } = palace.applyMove(state, choice(bot, palace, state, 0)).players[0];
      expect(/[3-6]/.test(faceUp.join()) && /[A2T]/.test(hand.join()), `${faceUp} over ${hand}`).toBe(false);
    }
  });

  test("never leads a wild card while it has a plain one and the stock lasts", () => {
    for (const plain of ["3C", "7C", "JC", "KC", "AC"]) {
      const state = withHands(palace, [`TH 2H ${plain}`, "4D 5D 6D"], { stock: ["8S", "9S"] });
      expect(says(bot, palace, state)).toBe(`play ${plain}`);
    }
  });
});

test("counter heeds a known last card, on an empty pile too", () => {
  const players = [
    { hand: ["5H", "KH"], faceDown: ["3C"] },
    { hand: ["9C"], known: ["9C"] },
  ];
  expect(says(palaceBots.counter, palace, palace.fromPosition({ players }))).toBe("play KH");
});

test("the searchers' work is bounded, even with three decks in one hand under a variant", () => {
  let asked = 0;
  const game = palace.withVariants({ name: "counting", allow: () => ++asked > 0 });
  const cards = palace.deal({ players: 2, seed: 1, rules: { decks: 3 } }).stock;
  const state = game.fromPosition({
    players: [{ hand: cards.slice(0, 65) }, { hand: cards.slice(65, 130) }],
    rules: { decks: 3 },
  });
  const moves = game.legalMoves(state).length;
  for (const bot of Object.values(palaceBots)) {
    asked = 0;
    choice(bot, game, state);
    expect(asked, bot.name).toBeLessThan(20 * moves);
  }
});

test("the characters jump in", async () => {
  const { start, moves } = await playGame(palace, Array(4).fill(palaceBots.greedy), {
    seed: 1,
    rules: { jumpIn: true, burnCount: 3 },
  });
  const states = palace.replay(start, moves);
  const chances = states
    .slice(0, -1)
    .map(
      (state) =>
        state.phase === "play" && palace.legalMoves(state).some(({ player }) => player !== state.turn),
    );
  expect(chances).toContain(true);
  expect(moves.map((move, i) => states[i].phase === "play" && move.player !== states[i].turn)).toEqual(
    chances,
  );
});

describe("the Kings Corner expert", () => {
  const { expert, greedy, hoarder } = kingsCornerBots;

  test("holds back between two, sheds for points among four, and never pays for a king", () => {
    const firstMove = (players, rules) => {
      const deals = Array.from({ length: 20 }, (_, seed) => kingsCorner.deal({ players, rules, seed }));
      return choice(
        expert,
        kingsCorner,
        deals.find((state) => state.players[0].hand.includes("KS")),
      ).type;
    };
    expect([firstMove(2), firstMove(2, { kings: "penalty" })]).toEqual(["endTurn", "play"]);
    expect(firstMove(4)).not.toBe("endTurn");
  });

  test.runIf(cases(false, true)).each([
    [hoarder, {}, 4],
    [greedy, { decks: 2 }, 2],
  ])("scores at least a tenth fewer points than $name", async (other, rules, deals) => {
    const { standings } = await tournament(kingsCorner, [expert, other], { deals, seed: "test", rules });
    expect(standings[0].meanPoints).toBeLessThan(0.9 * standings[1].meanPoints);
  });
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

  test("stops where the clock stands still", () => {
    const frozen = vi.spyOn(performance, "now").mockReturnValue(5);
    onTestFinished(() => frozen.mockRestore());
    for (const rollout of [undefined, own])
      expect(says(searchBot({ milliseconds: 5, rollout }), palace, puzzle)).toBe("play KH");
  });

  test("where the clock stands still, a rollout bot's choices and its own searches count as time", () => {
    const frozen = vi.spyOn(performance, "now").mockReturnValue(5);
    onTestFinished(() => frozen.mockRestore());
    const state = palace.deal({ players: 2, seed: 1, rules: { setup: "none" } });
    const view = palace.viewFor(state, state.turn);
    const context = { game: palace, moves: palace.legalMoves(view), random: seededRandom(1) };
    const timesAsked = (bot) => {
      const choose = vi.fn((...args) => bot.choose(...args));
      searchBot({ milliseconds: 50, rollout: { name: "slow", choose } }).choose(view, context);
      return choose.mock.calls.length;
    };
    expect(timesAsked(palaceBots.greedy)).toSatisfy((count) => count > 100 && count <= 500);
    expect(timesAsked(palaceBots.expert)).toSatisfy((count) => count > 0 && count <= 10);
  });

  test("needs no views for a rollout bot from another copy of the package", async () => {
    vi.resetModules();
    const { palaceBots: others } = await import("cardshed/bots");
    const viewFor = vi.fn(palace.viewFor);
    const view = palace.viewFor(puzzle, 0);
    for (const rollout of [others.greedy, others.bully]) {
      searchBot({ iterations: 20, rollout }).choose(view, {
        game: { ...palace, viewFor },
        moves: palace.legalMoves(view),
        random: Math.random,
      });
    }
    expect([others.greedy === palaceBots.greedy, viewFor.mock.calls.length]).toEqual([false, 0]);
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
