import { createMatch, kingsCorner, palace, seededRandom, toRecord } from "cardshed";
import {
  analyse,
  askBot,
  botsFor,
  goalFor,
  playGame,
  review,
  searchBot,
  standings,
  tournament,
} from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { expectError } from "../support/games";

test.each([
  [palace, undefined, "win"],
  [palace, { match: { deals: 3, count: "places" } }, "win"],
  [palace, { rules: palace.presets.pagat }, "notLast"],
  [palace, { match: { target: 3, count: "losses" } }, "notLast"],
  [kingsCorner, {}, "points"],
  [kingsCorner.withVariants({ name: "mine" }), { rules: kingsCorner.presets.bicycle }, "points"],
  [kingsCorner, { match: createMatch({ players: 3, deals: 2, count: "losses" }) }, "notLast"],
  [kingsCorner, { match: { target: -100 } }, "points"],
  [palace, { match: { ...createMatch({ players: 3, deals: 2 }), emptySeats: [1] } }, "win"],
])("the goal of table %#", (game, options, goal) => {
  expect(goalFor(game, options)).toBe(goal);
});

test("bad settings are refused, with their path", () => {
  for (const [options, path] of [
    [{ rules: { playOn: "yes" } }, "options.rules.playOn"],
    [{ rules: null }, "options.rules"],
    [{ match: { count: "loses" } }, "options.match.count"],
    [{ match: { counts: "losses" } }, "options.match.counts"],
    [{ count: "losses" }, "options.count"],
  ]) {
    expect(() => goalFor(palace, options)).toThrow(
      expect.objectContaining({ code: "invalid-options", path }),
    );
  }
  expectError(() => goalFor("palace"), "invalid-options", "game must be");
});

describe.each([
  [palace, { setup: "none" }, "win"],
  [palace, { setup: "none", playOn: true }, "notLast"],
  [kingsCorner, {}, "points"],
])("the default goal of table %#", (game, rules, goal) => {
  const start = game.deal({ players: 3, seed: 1, rules });
  const view = game.viewFor(start, start.turn);
  const moves = game.legalMoves(view);

  test("reaches a bot from askBot, playGame and tournament", async () => {
    const goals = new Set();
    const spy = {
      name: "spy",
      choose: (seen, context) => goals.add(context.goal) && botsFor(game).greedy.choose(seen, context),
    };
    await askBot(game, spy, view);
    await playGame(game, [spy, spy], { seed: 1, rules, maxMoves: 2 });
    const { results } = await tournament(game, [spy, spy], { seed: 1, rules, deals: 1 });
    expect([...goals, results[0].goal ?? "win"]).toEqual([goal, goal]);
  });

  test("is that of hints, reviews and a search whose context has none", () => {
    const record = toRecord(game, start, [moves.at(-1)]);
    const iterations = 40;
    expect(analyse(game, view, { iterations })).toEqual(analyse(game, view, { iterations, goal }));
    expect(review(game, record, view.viewer, { iterations })).toEqual(
      review(game, record, view.viewer, { iterations, goal }),
    );
    const goals = new Set();
    const rollout = { name: "spy", choose: (_view, context) => goals.add(context.goal) && context.moves[0] };
    searchBot({ iterations: 1, rollout }).choose(view, { game, moves, random: seededRandom(1) });
    expect([...goals]).toEqual([goal]);
  });
});

test("a stored result with no goal was played to win", async () => {
  const { greedy } = botsFor(kingsCorner);
  const run = async (firstDeal, goal) =>
    (await tournament(kingsCorner, [greedy, greedy], { seed: 1, deals: 1, firstDeal, goal })).results[0];
  const { goal: _, ...stored } = await run(0);
  expect(standings([stored, await run(1, "win")])).toHaveLength(2);
  const forPoints = await run(1);
  expectError(() => standings([stored, forPoints]), "invalid-options", "its goal");
});
