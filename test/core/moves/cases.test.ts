import { readFileSync } from "node:fs";
import { gameById } from "cardshed";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { expectError, moveOf } from "../../support/games";

describe.each([
  "palace",
  "palace-house-rules",
  "kings-corner",
  "resigning",
  "variants",
  "corrections",
  "more-house-rules",
])("%s", (file) => {
  const text = readFileSync(new URL(`../../fixtures/cases/${file}.jsonl`, import.meta.url), "utf8");
  const cases = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test.each(cases)("$name", ({ game: id, variants = {}, position, deal, steps, expect: wanted }) => {
    const game = gameWith(gameById(id), variants);
    let state = position ? game.fromPosition(position) : game.deal(deal);
    for (const step of steps) {
      const [said, code] = step.split(" -> ");
      if (said.endsWith(" resign")) {
        state = game.resign(state, Number.parseInt(said, 10)).state;
        continue;
      }
      const move = moveOf(game, said);
      expect(game.checkMove(state, move).code, step).toBe(code);
      if (code) expectError(() => game.applyMove(state, move), code);
      else state = game.applyMove(state, move);
    }
    const facts = {
      ...state,
      score: game.score(state),
      toAct: game.toAct(state),
      legal: game.legalMoves(state).length,
    };
    for (const [path, value] of Object.entries(wanted)) {
      const found = path.split(".").reduce((part, key) => part[key], facts);
      if (/(hand|known)$/.test(path)) expect([...found].sort(), path).toEqual([...value].sort());
      else expect(found, path).toEqual(value);
    }
  });
});
