// What 1.2.0 did: games under random options, shipped variants and resignations. Never record them again.
import { readFileSync } from "node:fs";
import { createFormatter, gameById } from "cardshed";
import { openTable, submit } from "cardshed/table";
import { gameFor, gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { moveOf } from "../../support/games";
import { asDealtBy120, asReleased } from "../as-released";
import { digest } from "./digest";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const games = read("games.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(games)("$id game %# has the deal, moves, events and views that it had", (recorded) => {
  const game = gameWith(gameById(recorded.id), recorded.variants);
  const { event } = createFormatter(game);
  const digests = recorded.digests.split(" ");
  let step = { state: asDealtBy120(game, game.deal(recorded.deal)) };
  expect(digest(game, step), "the deal").toBe(digests[0]);
  for (const [i, text] of recorded.moves.split(",").entries()) {
    if (i === recorded.savedAt) step = { state: gameFor(recorded.saved).parseState(recorded.saved) };
    const [seat, type] = text.split(" ");
    step =
      type === "resign" ? game.resign(step.state, Number(seat)) : game.step(step.state, moveOf(game, text));
    expect(digest(game, step), `move ${i + 1}, ${text}`).toBe(digests[i + 1]);
    expect(step.events.map(event).join()).not.toContain("undefined");
  }
  expect(asReleased(step.state).ending).toBe(recorded.ending);
});

test("a seeded table stores the settings, and offers the moves, that it did", () => {
  const results = JSON.parse(read("results.json"));
  const [settings] = results.settings;
  const game = gameWith(gameById("palace"), settings);
  const match = { deals: 2, count: "losses" };
  const opened = openTable(game, {
    players: 3,
    rules: { jokers: 2, setup: "none" },
    match,
    seed: "released",
  });
  const { table } = submit(game, opened, 0, moveOf(game, "0 play 4D"), { revision: 0 });
  expect(table.state.variantSettings).toMatchObject(settings);
  expect([table.notes.seed, table.moves, table.revision]).toEqual(results.table.slice(0, 3));
  expect(game.legalMoves(table.state).map(game.formatMove)).toEqual(results.moves);
});
