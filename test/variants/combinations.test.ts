import { createFormatter } from "cardshed";
import { checkGame } from "cardshed/testing";
import { gameFor, gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAll, GAMES, viaJson, walk } from "../support/games";
import { anySettings, BUSY_RULES, namesOf, variantTrials } from "../support/shipped";

const isSoak = process.env.SOAK !== undefined;

function check(plain, variants, runs, seed) {
  const allowInference = "drawUntilPlay" in variants;
  checkGame(gameWith(plain, variants), { runs, seed, rules: BUSY_RULES[plain.id], allowInference });
}

describe.each(GAMES)("$id", (plain) => {
  const names = namesOf(plain);
  const pairs = names.flatMap((one, i) => names.slice(i + 1).map((other) => [one, other]));
  // Each variant is in one of these, so none goes unchecked.
  const sample = names.flatMap((one, i) => (i % 2 === 0 ? [[one, names[(i + 1) % names.length]]] : []));
  const triples = fc.sample(fc.subarray(names, { minLength: 3, maxLength: 3 }), {
    seed: 1,
    numRuns: names.length >> 1,
  });

  test.each([...(isSoak ? pairs : sample), ...triples].map((group) => [group]))(
    "%s keep the invariants",
    (group) => {
      const seed = isSoak ? Date.now() % 1e9 : 1;
      for (const variants of fc.sample(anySettings(plain, group), { seed, numRuns: isSoak ? 2 : 1 })) {
        expect(
          () => check(plain, variants, isSoak ? 2 : 1, seed),
          JSON.stringify({ variants, seed }),
        ).not.toThrow();
      }
    },
  );

  test("all of them together keep the invariants", () => {
    const [variants] = fc.sample(anySettings(plain, names), { seed: 2, numRuns: 1 });
    expect(() => check(plain, variants, 2, 2)).not.toThrow();
  });

  test("under any options a save reopens, and no log line shows JSON or a camelCase name", () => {
    forAll(variantTrials(plain), 40, ({ variants, ...trial }) => {
      const game = gameWith(plain, variants);
      const steps = [...walk(game, trial, 150)];
      const lines = steps.flatMap(({ events }) => events.map(createFormatter(game).event));
      expect(lines.filter((line) => /[{}[\]]|[a-z][A-Z]|undefined/.test(line))).toEqual([]);
      const { after } = steps.at(-1);
      const saved = viaJson(after);
      expect(gameFor(saved).legalMoves(saved)).toEqual(game.legalMoves(after));
    });
  });
});
