// 1.2.0 wrote these tables, views and records. Each met a rule that has been corrected since, or is about to meet one.
// Users hold files like them, so add lines to the fixture, and never change one.
import { readFileSync } from "node:fs";
import { formatView, legalMoves, recordDeal, replayRecord, score } from "cardshed";
import { parseTable, snapshotFor } from "cardshed/table";
import { gameFor } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { asReleased } from "../released/as-released";
import { expectError, listed, viaJson } from "../support/games";
import { afterRequests } from "./requests";

const FIXTURES = readFileSync(new URL("../fixtures/faults-1.2.0.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function factsOf(game, state) {
  const { points, places, winners } = game.score(state);
  const hands = state.players.map(({ hand }) => hand);
  return { turn: state.turn, hands, legal: listed(game, state), points, places, winners };
}

describe.each(FIXTURES)("$name", ({ table, view, stored, later, recordMoves, end }) => {
  const game = gameFor(table.state);

  test("the state and the view open whole, and score as they did", () => {
    expect(asReleased(game.parseState(table.state))).toEqual(table.state);
    // Under `chanceCard` an attacked player has gained the right to try the stock.
    const { legal, ...facts } = factsOf(game, table.state);
    expect({ ...facts, legal: legal.filter((move) => move !== "flipStock") }).toEqual(stored);
    expect(score(view)).toEqual(score(game.viewFor(table.state, 1)));
    expect(legalMoves(view)).toEqual(legalMoves(game.viewFor(table.state, 1)));
    expect(formatView(game, view)).toBe(formatView(game, game.viewFor(table.state, 1)));
  });

  test("the table opens whole, keeps its winners and plays on as it did", () => {
    const opened = parseTable(game, JSON.stringify(table));
    expect(asReleased(opened)).toMatchObject(asReleased({ ...table, format: 2 }));
    expect(snapshotFor(game, opened, 1).match).toEqual(table.match);
    const played = later.reduce((now, line) => afterRequests(game, viaJson(now), line), opened);
    expect(factsOf(game, played.state)).toEqual(end);
  });

  test("the record replays as it was played", () => {
    const { steps } = replayRecord(game, { format: 1, start: table.start, moves: recordMoves });
    expect(factsOf(game, steps.at(-1).state)).toEqual(end);
  });
});

const tableNamed = (text) => FIXTURES.find(({ name }) => name.includes(text)).table;

test("a stored match opens, even one that crowned the losers", () => {
  const partners = tableNamed("the losers won");
  expect([partners.match.winners, score(partners.state).winners]).toEqual([
    [1, 3],
    [0, 2],
  ]);
  expectError(() => recordDeal(partners.match, score(partners.state)), "game-over");

  const { match, state } = tableNamed("in the middle of a match");
  expect(recordDeal(match, score(state))).toMatchObject({ played: 2, over: true, winners: [1] });
});

test("the next deal at a stored table follows the corrected rules", () => {
  const table = tableNamed("charged for a partner");
  const game = gameFor(table.state);

  const ended = afterRequests(game, table, "0 nextDeal", "1 resign", "3 resign");
  expect(ended.match).toMatchObject({ over: true, winners: [0, 2] });
});
