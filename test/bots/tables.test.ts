// The bots, hints and reviews at tables of unusual shapes, and under every shipped variant.
import { kingsCorner, palace, seededRandom, toRecord } from "cardshed";
import { analyse, botsFor, review } from "cardshed/bots";
import { gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { rewardOf } from "../../src/bots/search/reward";
import { cases, forAll, GAMES, walk } from "../support/games";
import { variantTrials } from "../support/shipped";

/** Asks every character and a hint at some moves of a game, and reviews its first moves. */
function expectLegalPlay(game, trial, every) {
  const steps = [...walk(game, trial, cases(60, 200))];
  for (const { before, move } of steps.filter((_, i) => i % every === 0)) {
    const view = game.viewFor(before, move.player);
    const context = { game, moves: game.legalMoves(view), random: seededRandom(1) };
    const analysis = analyse(game, view, { iterations: 2 });
    expect(analysis.every(({ value, winRate }) => Number.isFinite(value + winRate))).toBe(true);
    const answers = Object.values(botsFor(game)).map((bot) => bot.choose(view, context));
    for (const answer of [analysis[0].move, ...answers]) expect(game.checkMove(view, answer).ok).toBe(true);
  }
  const moves = steps.slice(0, 4).map(({ move }) => move);
  const choices = review(game, toRecord(game, steps[0].before, moves), moves[0].player, { iterations: 2 });
  expect(choices.filter(({ loss, why }) => !(loss >= 0 && why.kind))).toEqual([]);
}

test.each([
  [palace, { players: 12, emptySeats: [0, 1, 2, 4, 5, 7, 8, 10, 11], rules: { playOn: true } }],
  [palace, { players: 3, emptySeats: [1], rules: { starter: "dealerRight", handSize: 9 } }],
  [kingsCorner, { players: 12, emptySeats: [0, 1, 2, 4, 5, 7, 8, 9, 10, 11] }],
])("every character plays at table %#", (game, deal) => {
  expectLegalPlay(game, { deal: { ...deal, seed: 1 } }, cases(40, 15));
});

test.each(GAMES)("every character of $id plays under any shipped variants", (plain) => {
  forAll(variantTrials(plain), cases(1, 15), (trial) =>
    expectLegalPlay(gameWith(plain, trial.variants), trial, 70),
  );
});

test.each(["win", "points", "notLast"])(
  "empty seats change nothing in what a result is worth for the goal %s",
  (goal) => {
    const full = { places: [2, 1, 3], points: [4, 0, 9] };
    const spare = { places: [2, 1, 3, 4, 4], points: [4, 0, 9, 0, 0], emptySeats: [3, 4] };
    for (const seat of [0, 1, 2]) expect(rewardOf(spare, seat, goal)).toBe(rewardOf(full, seat, goal));
  },
);
