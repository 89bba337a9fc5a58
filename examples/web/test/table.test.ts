import { readFileSync } from "node:fs";
import { serialize } from "node:v8";
import { kingsCorner, legalMoves, palace, RANKS, score } from "cardshed";
import { expect, test } from "vitest";
import { MAX_UNDO, makeMove, resign, undoMove } from "../shared/moves";
import { snapshotFor } from "../shared/snapshot";
import { dealAgain, MAX_DEALS, MAX_MOVES, openTable, tableAt } from "../shared/table";
import { readSave, writeSave } from "../src/solo/save-format";

const setup = { game: "kings-corner", players: 2, rules: {}, length: { deals: 2 } };
const saved = readFileSync(new URL("stored/save-v1.json", import.meta.url), "utf8");

function playedOut(start) {
  let table = start;
  while (!score(table.state).over) table = makeMove(table, table.state.turn, legalMoves(table.state)[0]);
  return table;
}

test("a match adds up its deals, passes the deal on, and then begins again", () => {
  const first = playedOut(openTable(setup));
  const second = playedOut(dealAgain(first));
  const totals = [0, 1].map((seat) => score(first.state).points[seat] + score(second.state).points[seat]);
  expect([first.state.dealer, second.state.dealer]).toEqual([1, 0]);
  expect(snapshotFor(second, 0).match).toMatchObject({ totals, over: true });
  expect(snapshotFor(dealAgain(second), 0).match).toMatchObject({ totals: [0, 0], played: 0 });
});

test("the last result and each deal's points outlast the next deal, a new match and a reload", () => {
  const first = playedOut(openTable(setup));
  const second = playedOut(dealAgain(first));
  expect(snapshotFor(second, 0).deals).toEqual([first, second].map(({ state }) => score(state).points));
  const { solo } = readSave(writeSave({ table: dealAgain(second), bots: ["greedy"], pace: 0 }));
  expect(snapshotFor(solo.table, 0)).toMatchObject({ result: null, previous: snapshotFor(second, 0).result });
});

test("a result shows penalties, and says why the winner may have more points", () => {
  const players = [{ hand: ["8D"], penalty: 6 }, { hand: ["5C", "2H"] }];
  const start = kingsCorner.fromPosition({ rules: { kings: "penalty" }, players, piles: { N: ["9S"] } });
  const table = makeMove(tableAt(setup, [], start), 0, { type: "play", player: 0, card: "8D", to: "N" });
  expect(snapshotFor(table, 0).result).toMatchObject({
    title: "Seat 1 won the deal",
    notes: ["Going out wins the deal, whatever the points."],
    rows: [
      { points: 6, makeUp: "went out, 6 for late kings" },
      { points: 2, makeUp: "2 for 5♣\uFE0E 2♥\uFE0E" },
    ],
  });
});

test("under playOn the result has the finishing order and the loser, who is counted and deals next", () => {
  const rules = { playOn: true };
  const players = [{ hand: ["6C"] }, { hand: ["4C", "4D"] }, { hand: ["5C"] }];
  const match = { ...setup, game: "palace", players: 3, rules, count: "losses", nextDealer: "loser" };
  const table = playedOut(tableAt(match, [], palace.fromPosition({ rules, players, turn: 2 })));
  const { result, deals } = snapshotFor(table, 0);
  expect(result.rows.map(({ name }) => name)).toEqual(["Seat 3", "Seat 1", "Seat 2"]);
  expect([result.notes, deals]).toEqual([
    ["Seat 2 lost.", "A total counts the deals lost, not the points."],
    [[0, 1, 0]],
  ]);
  expect(dealAgain(table).state.dealer).toBe(1);
});

test("the leader who leaves in the last deal does not win the match", () => {
  const earlier = [{ over: true, ending: "out", points: [0, 500, 400], places: [1, 3, 2], winners: [0] }];
  const table = resign(resign(openTable({ ...setup, players: 3 }, earlier), 0), 1);
  expect(snapshotFor(table, 0).result.notes.at(-1)).toBe(
    "Seat 3 won the match, with the lowest total of those who stayed.",
  );
});

test("a deal that goes round for ever keeps few states, and is called off at the limit", () => {
  const rules = { stalemateAfter: null, pickUpAnyTime: true };
  const start = palace.fromPosition({
    rules,
    players: [{ hand: ["4C", "5C"] }, { hand: ["6C", "7C"] }, { hand: ["8C", "9C"] }],
  });
  let table = tableAt({ ...setup, game: "palace", players: 3, rules }, [], start);
  const move = () => legalMoves(table.state).at(table.state.pile.length > 0 ? -1 : 0);
  while (table.moves.length < MAX_MOVES) table = makeMove(table, table.state.turn, move());
  // Everything that the table can reach, shared or not.
  expect(serialize(table).length).toBeLessThan(200 * MAX_MOVES);
  expect(() => makeMove(table, table.state.turn, move())).toThrow(/called off/);
  expect(snapshotFor(table, 0).result.title).toMatch(/called off/);
  expect(dealAgain(table)).toMatchObject({ moves: [], earlier: [] });
});

test("a long turn can be taken back only so far", () => {
  const hand = Array.from(
    { length: MAX_UNDO + 3 },
    (_, i) => `${"23456789TJQ"[i % 11]}${"CDH"[Math.floor(i / 11)]}`,
  );
  const rules = { specials: Object.fromEntries(RANKS.map((rank) => [rank, ["wild", "again"]])) };
  const start = palace.fromPosition({ rules, players: [{ hand }, { hand: ["AS"] }] });
  let table = tableAt({ ...setup, game: "palace", rules }, [], start);
  for (const card of hand.slice(1)) table = makeMove(table, 0, { type: "play", player: 0, cards: [card] });
  for (let i = 0; i < MAX_UNDO; i++) table = undoMove(table, 0);
  expect(table.state.pile).toEqual(hand.slice(1, 3));
  expect(() => undoMove(table, 0)).toThrow(/taken back only/);
});

test("a match ends at the limit of deals", () => {
  const table = playedOut(openTable({ ...setup, length: { deals: 1e9 } }));
  const after = (deals) => dealAgain({ ...table, earlier: Array(deals - 1).fill(score(table.state)) });
  expect([after(MAX_DEALS - 1).earlier.length, after(MAX_DEALS).earlier.length]).toEqual([MAX_DEALS - 1, 0]);
});

test("a save of version 1 opens, and is written back the same", () => {
  const { solo } = readSave(saved);
  expect(solo.table.moves).toHaveLength(3);
  expect(snapshotFor(solo.table, 0)).toMatchObject({ canUndo: true, match: { played: 1 } });
  expect(JSON.parse(writeSave(solo))).toMatchObject(JSON.parse(saved));
});

test.each([
  [{ version: 2 }, /newer version/],
  [{ version: undefined }, /damaged/],
  [{ start: {} }, /damaged/],
  [{ bots: [] }, /seats do not match/],
  [{ bots: ["nobody"] }, /unknown bot/],
  [{ earlier: [{ over: true }] }, /score.points/],
  [{ moves: [{ type: "pickUp", player: 0 }] }, /damaged/],
  [{ setup: { ...setup, rules: { decks: 9 } } }, /decks/],
])("a save with %j does not open", (change, problem) => {
  expect(readSave(JSON.stringify({ ...JSON.parse(saved), ...change })).problem).toMatch(problem);
});

test("a late king's charge is told to its seat alone", () => {
  const players = [{ hand: ["KD", "4D"] }, { hand: ["8H"] }];
  const start = kingsCorner.fromPosition({ players, rules: { kings: "penalty" } });
  const table = makeMove(tableAt(setup, [], start), 0, { type: "endTurn", player: 0 });
  expect([0, 1, null].map((seat) => snapshotFor(table, seat).asides.length)).toEqual([1, 0, 0]);
});
