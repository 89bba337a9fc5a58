import { kingsCorner, palace, seededRandom } from "cardshed";
import {
  analyse,
  botsFor,
  kingsCornerBots,
  palaceBots,
  playGame,
  searchBot,
  standings,
  tournament,
} from "cardshed/bots";
import { describeVariants, gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { cases, expectError, viaJson, withHands } from "../support/games";

const thinking = (game) => Object.values(botsFor(game)).filter(({ name }) => name !== "beginner");

/** The distinct choices that a bot makes for seat 0, with several generators. */
function choicesOf(bot, game, state, tries = 4) {
  const view = game.viewFor(state, 0);
  const moves = game.legalMoves(view);
  const made = Array.from({ length: tries }, (_, seed) =>
    bot.choose(view, { game, moves, random: seededRandom(seed) }),
  );
  return [...new Set(made.map(({ choice }) => choice))].sort();
}

describe("every Palace character but the beginner chooses sensibly", () => {
  const hands = ["9H 3C 4H", "4C 4D 5C", "6C", "7C 7D 7H QC QD"];
  test.each([
    ["attacks the seat nearest to going out", { attack: { rank: "9", victim: "chosen" } }, {}, "2"],
    [
      "answers an attack at that seat",
      { attack: { rank: "J", victim: "chosen", answers: ["9"] } },
      { variantData: { attack: 0 } },
      "2",
    ],
    ["swaps for the smallest hand", { swapHands: true }, {}, "2"],
    ["gives the turn to the seat with most cards", { chooseNext: { rank: "9" } }, {}, "3"],
    ["declares an ace", { declaredWild: { rank: "9" } }, {}, "A"],
    [
      "declares a 3 where that forces lower",
      { declaredWild: { rank: "9" } },
      { rules: { specials: { 3: ["lower"], A: ["reset"] } } },
      "3",
    ],
    [
      "declares a 3 while the order is upside down",
      { declaredWild: { rank: "9" }, invert: { rank: "K" } },
      { pile: ["JS"], variantData: { declaredWild: [], invert: true } },
      "3",
    ],
  ])("it %s", (_, chosen, more, choice) => {
    const game = gameWith(palace, chosen);
    // The other cards of seat 0 never fit.
    const own = chosen.invert ? "9H AC" : hands[0];
    const state = withHands(game, [own, ...hands.slice(1)], { pile: ["8S"], ...more });
    for (const bot of thinking(game)) expect(choicesOf(bot, game, state), bot.name).toEqual([choice]);
  });
});

test.each([
  [palace, ["9H 3C", "4C 4D 5C"], { pile: ["8S"] }],
  [kingsCorner, ["4H 9C 9S", "5C 9D"], { piles: { N: ["5S"], E: ["QS"], S: ["QC"], W: ["7S"] } }],
])("a choice that a bot cannot judge is not always the first %#", (plain, hands, more) => {
  const game = plain.withVariants({ name: "colours", choices: () => ["red", "green", "blue"] });
  const state = withHands(game, hands, more);
  for (const bot of Object.values(botsFor(game)))
    expect(choicesOf(bot, game, state, 10).length, bot.name).toBeGreaterThan(1);
});

test("the expert and a hint find which choice of a user's variant is the good one", () => {
  const game = palace.withVariants({
    name: "dare",
    choices: (_view, move) => (move.cards?.[0] === "9H" ? ["pass", "wait", "take"] : []),
    afterMove(_state, { choice }, { pickUp, setTurn }) {
      if (choice !== "take") return;
      pickUp(1);
      setTurn(0);
    },
  });
  const state = withHands(game, ["9H QC KC", "KD"], { pile: ["8S"] });
  expect(choicesOf(palaceBots.expert, game, state)).toEqual(["take"]);
  expect(analyse(game, game.viewFor(state, 0), { iterations: 60 })[0].move.choice).toBe("take");
});

test("of the shipped variants only runs makes a hint tell suits and empty corners apart", () => {
  const count = (game) => {
    const state =
      game.id === "palace"
        ? withHands(game, ["5H 5S KC", "4C"], { rules: { jokers: 2 } })
        : withHands(game, ["KH 9C", "5C", "5D", "5H"], {
            piles: { N: ["5S"], E: ["QS"], S: ["QC"], W: ["7S"] },
          });
    return analyse(game, game.viewFor(state, 0), { iterations: 1 }).length;
  };
  const finer = [palace, kingsCorner].flatMap((plain) =>
    describeVariants(plain).filter(({ name }) => count(gameWith(plain, { [name]: true })) > count(plain)),
  );
  expect(finer.map(({ name }) => name)).toEqual(["runs"]);
  expect(count(palace.withVariants({ name: "invert" }))).toBe(count(palace) + 1);
});

test("the Kings Corner expert keeps a wild card until it takes it out", () => {
  const game = gameWith(kingsCorner, { wildRank: true });
  const piles = { N: ["9S"], E: ["6S"], S: ["6C"], W: ["9C"] };
  const turnOf = (hand) => {
    let state = withHands(game, [hand, "KC KD"], { piles, stock: ["QH", "QD"] });
    while (state.turn === 0 && state.ending === null) {
      const view = game.viewFor(state, 0);
      const context = { game, moves: game.legalMoves(view), random: seededRandom(1) };
      state = game.applyMove(state, kingsCornerBots.expert.choose(view, context));
    }
    return state.players[0].hand;
  };
  expect(turnOf("JH 8H 7S 3S")).toEqual([]);
  expect(turnOf("JH 3S 3C AS")).toContain("JH");
});

test.each([0, 6])("the searchers play a table of %d face-down cards to its end", async (tableSize) => {
  const bots = [palaceBots.counter, searchBot({ iterations: 6, rollout: palaceBots.greedy })];
  const { score, start } = await playGame(palace, bots, { seed: 1, rules: { tableSize } });
  expect(score.ending).toBe("out");
  expect(analyse(palace, palace.viewFor(start, start.turn), { iterations: 1 })[0].rollouts).toBe(1);
});

test("results under other settings of a variant do not mix", async () => {
  const run = async (rank, firstDeal) => {
    const game = gameWith(palace, { unbeatable: { rank } });
    const { results } = await tournament(game, [palaceBots.greedy, palaceBots.bully], {
      deals: 1,
      seed: 1,
      firstDeal,
    });
    return JSON.parse(JSON.stringify(results[0]));
  };
  const [first, same, other] = [await run("J", 0), await run("J", 1), await run("Q", 1)];
  expect(standings([first, same])).toHaveLength(2);
  expectError(() => standings([first, other]), "invalid-options", "its variantSettings");
});

test("the characters follow what a user's variant says of its choices, suits and wild cards", () => {
  const game = palace.withVariants({
    name: "colours",
    choices: () => ["red", "green", "blue"],
    rateChoice: (_view, { choice }) => Number(choice === "green"),
    suitsMatter: () => false,
  });
  const state = withHands(game, ["9H 9S 3C", "4C 4D 5C"], { pile: ["8S"] });
  for (const bot of thinking(game)) expect(choicesOf(bot, game, state), bot.name).toEqual(["green"]);
  expect(analyse(game, game.viewFor(state, 0), { iterations: 1 })).toHaveLength(6);

  const corner = kingsCorner.withVariants({
    name: "wild-four",
    fits: ({ card, pile }, usual) => usual || (card === "4H" && pile.length > 0),
  });
  const piles = { N: ["9S"], E: ["6S"], S: ["6C"], W: ["9C"] };
  const view = corner.viewFor(withHands(corner, ["4H QS QC", "KC KD"], { piles, stock: ["QH"] }), 0);
  expect(analyse(corner, view, { iterations: 20 })[0].move.type).toBe("endTurn");
});

test("a bot leaves a view that came as JSON as it was", () => {
  const game = gameWith(palace, { swapHands: true });
  const view = viaJson(game.viewFor(withHands(game, ["9H 3C", "4C 4D", "5C"], { pile: ["8S"] }), 0));
  const move = palaceBots.greedy.choose(view, { game, moves: game.legalMoves(view), random: Math.random });
  expect([move.choice, Object.isFrozen(view.pile)]).toEqual(["2", false]);
});

test("under chips the Kings Corner expert pays to hold back, and takes the pot more often than greedy", async () => {
  const { expert, greedy } = kingsCornerBots;
  const run = await tournament(gameWith(kingsCorner, { chips: true }), [expert, greedy], {
    deals: cases(1, 5),
    seed: 1,
  });
  expect(run.standings[0].meanPoints).toBeLessThan(-10);
});
