import { readFileSync } from "node:fs";
import { kingsCorner, legalMoves, palace } from "cardshed";
import { TABLE_LIMITS } from "cardshed/table";
import { expect, onTestFinished, test, vi } from "vitest";
import { afterArrival, afterDeal, afterLeaving, afterMove } from "../shared/sitting";
import { snapshotOf } from "../shared/snapshot";
import { readSave, writeSave } from "../src/solo/save-format";
import { linesOf } from "../src/table/log-lines";
import { play, sittingAt, sittingOf } from "./sittings";

const match = { deals: 2 };
const version1 = readFileSync(new URL("stored/save-v1.json", import.meta.url), "utf8");
const dealAgain = (sitting) => afterDeal(sitting, 0);

function playedOut(sitting) {
  const [move] = legalMoves(sitting.table.state);
  return move ? playedOut(play(sitting, move)) : sitting;
}

test("the last result outlasts the next deal, a new match and a reload", () => {
  const second = playedOut(dealAgain(playedOut(sittingOf({ match }))));
  expect(second.table.match.over).toBe(true);
  const { solo } = readSave(writeSave({ sitting: dealAgain(second), bots: ["greedy"], pace: 0 }));
  expect(snapshotOf(solo.sitting, 0)).toMatchObject({ result: null, previous: snapshotOf(second, 0).result });
});

test("a result shows penalties, and says why the winner may have more points", () => {
  const players = [{ hand: ["8D"], penalty: 6 }, { hand: ["5C", "2H"] }];
  const start = kingsCorner.fromPosition({ rules: { kings: "penalty" }, players, piles: { N: ["9S"] } });
  const sitting = play(sittingAt(start, match), { type: "play", player: 0, card: "8D", to: "N" });
  expect(snapshotOf(sitting, 0).result).toMatchObject({
    title: "Seat 1 won the deal",
    notes: ["Going out wins the deal, whatever the points."],
    rows: [
      { points: 6, makeUp: "went out, 6 for late kings" },
      { points: 2, makeUp: "left with 5♣\uFE0E 2♥\uFE0E" },
    ],
  });
});

test("under playOn the result has the finishing order and the loser, who is counted and deals next", () => {
  const rules = { playOn: true };
  const players = [{ hand: ["6C"] }, { hand: ["4C", "4D"] }, { hand: ["5C"] }];
  const counted = { ...match, count: "losses", nextDealer: "loser" };
  const sitting = playedOut(sittingAt(palace.fromPosition({ rules, players, turn: 2 }), counted));
  const { result, deals } = snapshotOf(sitting, 0);
  expect(result.rows.map(({ name }) => name)).toEqual(["Seat 3", "Seat 1", "Seat 2"]);
  expect([result.notes, deals]).toEqual([
    ["Seat 2 came last.", "A total counts the deals lost, not the points."],
    [[0, 1, 0]],
  ]);
  expect(dealAgain(sitting).table.state.dealer).toBe(1);
});

test("the leader who leaves in the last deal does not win the match", () => {
  const sitting = [0, 1].reduce(afterLeaving, sittingOf({ players: 3, match }, { deals: [[0, 500, 400]] }));
  expect(snapshotOf(sitting, 0).result.notes[0]).toBe(
    "Seat 3 won the match, with the lowest total of those who stayed.",
  );
});

test("nor does one who goes out in the last deal, and leaves before it ends", () => {
  const rules = { playOn: true };
  const start = palace.fromPosition({
    rules,
    players: [{ hand: ["3C"] }, { hand: ["4C"] }, { hand: ["5C", "6C"] }],
  });
  const first = sittingAt(start, match, { deals: [[0, 5, 9]] });
  const left = afterLeaving(play(first, legalMoves(start)[0]), 0);
  expect(linesOf(snapshotOf(left, 1)).map(({ text }) => text)).toContain("Seat 1 left the table");
  expect(snapshotOf(playedOut(left), 1).result.notes[0]).toBe(
    "Seat 2 won the match, with the lowest total of those who stayed.",
  );
});

test("a leaver's points do not end a match to a target, and the match that does end has a winner", () => {
  const players = [{ hand: ["8D"] }, { hand: ["KD", "KH", "KS"] }, { hand: ["5C"] }];
  const start = kingsCorner.fromPosition({ players, piles: { N: ["9S"] } });
  const ended = (deals) =>
    snapshotOf(playedOut(afterLeaving(sittingAt(start, { target: 25 }, { deals }), 1)), 0);
  expect(ended([]).match).toMatchObject({ over: false, totals: [0, 30, 1] });
  expect(ended([[0, 0, 24]]).result.notes[0]).toBe("Seat 1 won the match, with the lowest total.");
});

test("a deal that goes round for ever is called off, and its snapshot stays small", () => {
  const rules = { stalemateAfter: null, pickUpAnyTime: true };
  const players = [{ hand: ["4C", "5C"] }, { hand: ["6C", "7C"] }, { hand: ["8C", "9C"] }];
  let sitting = sittingAt(palace.fromPosition({ rules, players }));
  const move = ({ state }) => legalMoves(state).at(state.pile.length > 0 ? -1 : 0);
  while (sitting.table.revision < TABLE_LIMITS.moves - 1) sitting = play(sitting, move(sitting.table));
  expect(JSON.stringify(snapshotOf(sitting, 0)).length).toBeLessThan(10_000);
  expect(snapshotOf(play(sitting, move(sitting.table)), 0).result.title).toMatch(/called off/);
});

test("a late king's charge is told to its seat alone, and is gone if the move is taken back", () => {
  const players = [{ hand: ["KD", "4D"] }, { hand: ["8H"] }];
  const start = kingsCorner.fromPosition({ players, rules: { kings: "penalty" } });
  const sitting = play(sittingAt(start, match), { type: "endTurn", player: 0 });
  expect([0, 1, null].map((seat) => snapshotOf(sitting, seat).asides.length)).toEqual([1, 0, 0]);
  expect(snapshotOf(afterArrival(sitting, 0, "Late"), 0).asides).toMatchObject([{ type: "handedOver" }]);
  const undone = afterMove(afterArrival(sitting, 0, "Late"), 0, { type: "undo" });
  expect(linesOf(snapshotOf(undone, 0)).map(({ text }) => text)).toEqual(["Late took over from Seat 1"]);
});

const latest = writeSave(readSave(version1).solo);
const [version2] = readFileSync(new URL("stored/saves-v2.jsonl", import.meta.url), "utf8").split("\n");
const SAVES = { 1: version1, 2: JSON.parse(version2).text, 3: latest };
const oldSetup = { game: "kings-corner", players: 2, rules: { decks: 9 }, length: { deals: 2 } };

test.each([
  [1, { version: undefined }, /version/],
  [1, { start: {} }, /state/],
  [1, { bots: [] }, /seats do not match/],
  [1, { bots: ["nobody"] }, /unknown bot/],
  [1, { earlier: [{ over: true }] }, /score.points/],
  [1, { moves: [{ type: "pickUp", player: 0 }] }, /moves/],
  [1, { setup: oldSetup }, /decks/i],
  [2, { table: {} }, /table/],
  [2, { names: [] }, /seats do not match/],
  [3, { table: {} }, /table/],
  [3, { movedAt: [] }, /seats do not match/],
  [3, { setup: { game: "kings-corner", players: 2, variants: { chips: true } } }, /variant/],
  [3, { asides: [{ type: "substituted", player: 9, move: 0, line: 0 }] }, /seats do not match/],
])("a save of version %i with %j does not open, and the cause is logged", (version, change, cause) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const saved = { ...JSON.parse(SAVES[version]), ...change };
  expect(readSave(JSON.stringify(saved))).toEqual({ problem: "The saved game is damaged." });
  expect(warn.mock.lastCall[0]).toMatch(cause);
});
