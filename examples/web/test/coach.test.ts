import { kingsCorner, palace, toRecord } from "cardshed";
import { analyse, goalFor } from "cardshed/bots";
import { expect, test } from "vitest";
import { costliest, hint } from "../src/coach";

/** A deal in which seat 0 moves last and follows its hints, the one for a swap as it was at the start. */
function followed(game, seed, most = Infinity) {
  const start = game.deal({ players: 3, seed });
  const moves = [];
  for (let state = start; state.phase !== "over" && moves.length < most; ) {
    const seat = game.toAct(state).at(-1);
    const view = game.viewFor(state.phase === "arrange" ? start : state, seat);
    moves.push(seat === 0 ? analyse(game, view, { goal: goalFor(game) })[0].move : game.legalMoves(view)[0]);
    state = game.applyMove(state, moves.at(-1));
  }
  return toRecord(game, start, moves);
}

test.each([palace, kingsCorner])("in $id, a player who follows every hint gets an empty review", (game) => {
  expect(costliest(followed(game, 1), 0, 0, goalFor(game))).toEqual([]);
});

test("a hinted swap is not criticised though the others swapped meanwhile", () => {
  for (let seed = 0; seed < 40; seed++) expect(costliest(followed(palace, seed, 3), 0, 0, "win")).toEqual([]);
});

test("a review is always the same, and leaves out the moves of a seat's earlier player", () => {
  const record = followed(kingsCorner, 2);
  const review = costliest(record, 1, 0, "points");
  expect(review).not.toEqual([]);
  expect(costliest(record, 1, 0, "points")).toEqual(review);
  expect(costliest(record, 1, record.moves.length, "points")).toEqual([]);
});

test("a hint gives its reason", () => {
  const position = { players: [{ hand: ["TC", "4D"] }, { hand: ["5C"] }], pile: ["KD"], stock: ["6C", "7C"] };
  const view = palace.viewFor(palace.fromPosition(position), 0);
  expect(hint(view, "win", ["Ann", "Bo"])).toBe("Hint: Play 10♣\uFE0E. It burns the pile.");
});
