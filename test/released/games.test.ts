// Games that 1.0.0 played under random options. Never record them again: add a file for a later release.
import { readFileSync } from "node:fs";
import { gameById } from "cardshed";
import { expect, test } from "vitest";
import { moveOf } from "../support/games";
import { digest } from "./digest";

const games = readFileSync(new URL("../fixtures/games-1.0.0.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(games)("$id game %# has the deal, moves, events and views that it had", (recorded) => {
  const game = gameById(recorded.id);
  const digests = recorded.digests.split(" ");
  let step = { state: game.deal(recorded.deal) };
  expect(digest(game, step), "the deal").toBe(digests[0]);
  for (const [i, text] of recorded.moves.split(",").entries()) {
    step = game.step(step.state, moveOf(game, text));
    expect(digest(game, step), `move ${i + 1}, ${text}`).toBe(digests[i + 1]);
  }
  expect(step.state.ending).toBe(recorded.ending);
});

test("they reach every ending", () => {
  expect(new Set(games.map(({ id, ending }) => `${id} ${ending}`))).toEqual(
    new Set(["palace out", "palace stalemate", "palace null", "kings-corner out", "kings-corner blocked"]),
  );
});
