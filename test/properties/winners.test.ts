// Who wins a deal and a match, under any rules, variants and resignations.
import { createMatch, kingsCorner, losers, palace, recordDeal, seatsIn, seededRandom } from "cardshed";
import { openTable } from "cardshed/table";
import { gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chooseMove } from "../../src/testing/trial";
import { after, cases, forAll, GAMES, trials, withHands } from "../support/games";
import { variantTrials } from "../support/shipped";
import { afterRequests, pick } from "../table/requests";

const COUNTS = ["points", "losses", "places"];

/** How likely a seat is to resign in place of each move. */
const quitRates = fc.constantFrom(0, 0.02, 0.2);

/** Plays a deal to its end. If it goes on for long, seats resign until it is over. */
function playOut(game, { deal, randomness }, quitRate) {
  const random = seededRandom(deal.seed);
  const start = game.deal(deal);
  const moves = [];
  let state = start;
  while (state.ending === null) {
    moves.push(
      moves.length > 250 || random() < quitRate
        ? { type: "resign", player: pick(seatsIn(game, state), random) }
        : chooseMove(game.legalMoves(state), randomness, random),
    );
    state = game.applyMove(state, moves.at(-1));
  }
  return { start, moves, score: game.score(state) };
}

describe.each(GAMES)("$id", (plain) => {
  test("a match of one deal has the deal's winners, and no seat that resigned shares a win with one that stayed", () => {
    forAll(fc.tuple(variantTrials(plain), quitRates), cases(25, 250), ([trial, quitRate]) => {
      const game = gameWith(plain, trial.variants);
      const { players } = trial.deal;
      const { start, moves, score } = playOut(game, trial, quitRate);
      const quit = moves.filter(({ type }) => type === "resign").map(({ player }) => player);
      expect(score.winners).not.toEqual([]);
      expect(score.winners.filter((seat) => quit.includes(seat))).toEqual([]);

      for (const count of COUNTS) {
        const one = recordDeal(createMatch({ players, count, deals: 1 }), score);
        expect(one.winners).toEqual(score.winners);
        if (count === "losses") for (const seat of quit) expect(one.totals[seat]).toBe(1);

        // These totals make every seat tie after the last deal.
        const totals = one.totals.map((total) => 1000 - total);
        const level = recordDeal({ ...createMatch({ players, count, deals: 2 }), played: 1, totals }, score);
        expect(level.winners).toEqual([...totals.keys()].filter((seat) => !quit.includes(seat)));
      }
      const match = { count: COUNTS[trial.deal.seed % COUNTS.length] };
      expect(openTable(game, { players, start, moves, match }).match.winners).toEqual(score.winners);
    });
  });
});

test("the chips add up to zero whenever someone takes the pot", () => {
  const others = fc.subarray(["partnerships", "drawAttack", "drawUntilPlay", "wildRank", "noKingOnSide"]);
  const tables = fc.tuple(trials(kingsCorner, { handSize: 3 }), others, quitRates);
  let pots = 0;
  forAll(tables, cases(60, 800), ([trial, names, quitRate]) => {
    const { players } = trial.deal;
    const suited = names.filter((name) => name !== "partnerships" || (players >= 4 && players % 2 === 0));
    const game = gameWith(kingsCorner, Object.fromEntries(["chips", ...suited].map((name) => [name, true])));
    const { ending, points, winners } = playOut(game, trial, quitRate).score;
    if (ending === "blocked") return;
    pots++;
    expect(points.reduce((sum, own) => sum + own)).toBe(0);
    expect(points.every(Number.isInteger)).toBe(true);
    expect([...points.keys()].filter((seat) => points[seat] < 0)).toEqual(winners);
  });
  expect(pots).toBeGreaterThan(cases(30, 400));
});

const tableAt = (game, start, match = {}) => openTable(game, { players: start.players.length, start, match });

test("the partners who went out win the match, though they hold more points", () => {
  const game = gameWith(kingsCorner, { partnerships: true });
  const table = tableAt(game, withHands(game, ["KH", "4C", "KD KS", "6C"]));
  expect(afterRequests(game, table, "0 play KH NE").match).toMatchObject({
    totals: [20, 2, 20, 2],
    winners: [0, 2],
  });
});

test("the player who went out wins the match, though a king penalty leaves them more points", () => {
  const start = withHands(kingsCorner, ["KH", "4C"], { rules: { kings: "penalty" }, stock: [] });
  const moves = ["0 endTurn", "1 endTurn", "0 play KH NE"];
  expect(afterRequests(kingsCorner, tableAt(kingsCorner, start), ...moves).match).toMatchObject({
    totals: [3, 1],
    winners: [0],
  });
});

test.each(Object.keys(palace.presets))(
  "under the preset %s, only the first player out wins the match",
  (name) => {
    const start = withHands(palace, ["4C", "5C", "6C"], { rules: palace.presets[name] });
    expect(afterRequests(palace, tableAt(palace, start), "0 play 4C", "1 play 5C").match.winners).toEqual([
      0,
    ]);
    expect(losers(palace.score(after(palace, start, "0 play 4C", "1 play 5C")))).toEqual([2]);
  },
);

test.each(GAMES)("when losses are counted in $id, both seats that resign take one", (game) => {
  const table = openTable(game, { players: 3, seed: 1, match: { count: "losses" } });
  expect(afterRequests(game, table, "0 resign", "1 resign").match).toMatchObject({
    totals: [1, 1, 0],
    winners: [2],
  });
});

test("a target below 0 ends the match when a total falls to it", () => {
  const game = gameWith(kingsCorner, { chips: true });
  const start = withHands(game, ["KH", "4C 5C", "6C"]);
  const matchTo = (target) => afterRequests(game, tableAt(game, start, { target }), "0 play KH NE").match;
  expect(matchTo(-5)).toMatchObject({ totals: [-5, 3, 2], over: true, winners: [0] });
  expect(matchTo(-6)).toMatchObject({ over: false, winners: [] });
  expect(() => tableAt(game, start, { target: -5, count: "losses" })).toThrow("options.match.target");
  expect(() => tableAt(game, start, { target: 0 })).toThrow("options.match.target");
});
