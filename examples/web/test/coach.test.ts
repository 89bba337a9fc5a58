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

test("a hint to end the turn says why, unless nothing could be played", () => {
  const piles = { N: ["5S"], E: ["QS"], S: ["QC"], W: ["8S"] };
  const stuck = kingsCorner.fromPosition({ players: [{ hand: ["4C"] }, { hand: ["5C"] }], piles });
  expect(hint(kingsCorner.viewFor(stuck, 0), "win")).toBe("Hint: end the turn");

  const opening = (seed) => kingsCorner.viewFor(kingsCorner.deal({ players: 3, seed }), 0);
  const seed = [...Array(100).keys()].find((n) => analyse(kingsCorner, opening(n))[0].holdsBack);
  expect(hint(opening(seed), "win")).toMatch(/^Hint: end the turn\. .* it can wait$/);
});
