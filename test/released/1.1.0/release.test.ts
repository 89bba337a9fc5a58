// What 1.1.0 did: games under random options, its example variants and resignations. Never record them again.
import { readFileSync } from "node:fs";
import { createFormatter, gameById } from "cardshed";
import { createEnvironment } from "cardshed/learn";
import { expect, test } from "vitest";
import { moveOf } from "../../support/games";
import { asReleased } from "../as-released";
import { digest } from "./digest";

const games = readFileSync(new URL("games.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

async function gameOf({ id, variant }) {
  const own = variant ? Object.values(await import(`./variants/${variant}.ts`)) : [];
  return gameById(id).withVariants(...own);
}

test.each(games)("$id game %# has the deal, moves, events and views that it had", async (recorded) => {
  const game = await gameOf(recorded);
  const { event } = createFormatter(game);
  const digests = recorded.digests.split(" ");
  let step = { state: game.deal(recorded.deal) };
  expect(digest(game, step), "the deal").toBe(digests[0]);
  for (const [i, text] of recorded.moves.split(",").entries()) {
    if (i === recorded.savedAt) step = { state: game.parseState(recorded.saved) };
    const [seat, type] = text.split(" ");
    step =
      type === "resign" ? game.resign(step.state, Number(seat)) : game.step(step.state, moveOf(game, text));
    expect(digest(game, step), `move ${i + 1}, ${text}`).toBe(digests[i + 1]);
    expect(step.events.map(event).join()).not.toContain("undefined");
  }
  expect(asReleased(step.state).ending).toBe(recorded.ending);
});

test("an environment has the version and the sizes that it had", () => {
  const { learn } = JSON.parse(readFileSync(new URL("results.json", import.meta.url), "utf8"));
  const { version, actionCount, observationSize } = createEnvironment(gameById("kings-corner"), {
    players: 2,
  });
  expect([version, actionCount, observationSize]).toEqual(learn.slice(0, 3));
});
