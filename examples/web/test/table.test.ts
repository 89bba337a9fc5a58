import { readFileSync } from "node:fs";
import { legalMoves, score } from "cardshed";
import { expect, test, vi } from "vitest";
import { Dealer } from "../shared/dealer";
import { dealAgain, makeMove, openTable, snapshotFor } from "../shared/table";
import { answer, thinkElsewhere } from "../shared/think";
import { readSave, writeSave } from "../src/solo/save-format";

const setup = { game: "kings-corner", players: 2, rules: {}, length: { deals: 2 } };
const saved = readFileSync(new URL("save-v1.json", import.meta.url), "utf8");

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

test("when the bots' worker crashes, the game goes on with a new one", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const start = vi
    .fn((onAnswer, _onFailure) => (question) => void answer(question).then(onAnswer))
    .mockImplementationOnce((_onAnswer, onFailure) => () => queueMicrotask(onFailure));
  const options = { think: thinkElsewhere(start), onChange() {}, pace: 0, botAt: () => "greedy" };
  const dealer = new Dealer(openTable(setup), options);
  dealer.wake();
  await expect.poll(() => dealer.table.state.phase, { timeout: 10_000 }).toBe("over");
  expect([start.mock.calls.length, logged.mock.calls.length]).toEqual([2, 1]);
  logged.mockRestore();
});

test("a bot's answer is dropped if the table has changed since the question", async () => {
  const answers = [];
  const think = () => new Promise((resolve) => answers.push(resolve));
  const onChange = vi.fn();
  const dealer = new Dealer(openTable(setup), { think, onChange, pace: 0, botAt: () => "greedy" });
  dealer.wake();
  await expect.poll(() => answers.length).toBe(1);
  dealer.update(openTable(setup));
  answers[0]({ type: "endTurn", player: 0 });
  await expect.poll(() => answers.length).toBe(2);
  expect(onChange).toHaveBeenCalledTimes(1);
  expect(dealer.table.moves).toEqual([]);
});

test("a save of version 1 opens, and is written back the same", () => {
  const { solo } = readSave(saved);
  expect(solo.table.moves).toHaveLength(3);
  expect(snapshotFor(solo.table, 0)).toMatchObject({ canUndo: true, match: { played: 1 } });
  expect(JSON.parse(writeSave(solo))).toEqual(JSON.parse(saved));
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
