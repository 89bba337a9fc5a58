// What 1.2.0 did: games under random options, shipped variants and resignations. Never record them again.
import { readFileSync } from "node:fs";
import { createFormatter, gameById } from "cardshed";
import { gameFor, gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { moveOf } from "../../support/games";
import { run } from "../program-1.2.0";
import { digest } from "./digest";
import { kingsCornerInGerman } from "./german/kings-corner";
import { palaceInGerman } from "./german/palace";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const games = read("games.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(games)("$id game %# has the deal, moves, events and views that it had", (recorded) => {
  const game = gameWith(gameById(recorded.id), recorded.variants);
  const { event } = createFormatter(game, {
    messages: game.id === "palace" ? palaceInGerman : kingsCornerInGerman,
  });
  const digests = recorded.digests.split(" ");
  let step = { state: game.deal(recorded.deal) };
  expect(digest(game, step), "the deal").toBe(digests[0]);
  for (const [i, text] of recorded.moves.split(",").entries()) {
    if (i === recorded.savedAt) step = { state: gameFor(recorded.saved).parseState(recorded.saved) };
    const [seat, type] = text.split(" ");
    step =
      type === "resign" ? game.resign(step.state, Number(seat)) : game.step(step.state, moveOf(game, text));
    expect(digest(game, step), `move ${i + 1}, ${text}`).toBe(digests[i + 1]);
    expect(step.events.map(event).join()).not.toContain("undefined");
  }
  expect(step.state.ending).toBe(recorded.ending);
});

test("its program gives what it gave", () => {
  expect(run()).toEqual(JSON.parse(read("results.json")));
});
