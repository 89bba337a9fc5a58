import { createFormatter } from "cardshed";
import { checkGame } from "cardshed/testing";
import { describeVariants, gameFor, gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, expectError, forAll, GAMES, SEED, sample, viaJson, walk } from "../support/games";
import { anySettings, BUSY_RULES, goTogether, namesOf, variantTrials } from "../support/shipped";

/** Plays a game with these variants, under generated settings, and checks every invariant of `checkGame`. */
function expectInvariants(plain, names) {
  // Each group gets its own settings and deal.
  const seed = [...names.join()].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 2 ** 31, SEED);
  const [variants] = sample(anySettings(plain, names), 1, seed);
  const options = { runs: 1, seed, rules: BUSY_RULES[plain.id], allowInference: "drawUntilPlay" in variants };
  expect(
    () => checkGame(gameWith(plain, variants), options),
    JSON.stringify({ variants, seed }),
  ).not.toThrow();
}

describe.each(GAMES)("$id", (plain) => {
  const names = namesOf(plain);
  const everyPair = names.flatMap((one, i) => names.slice(i + 1).map((other) => [one, other]));
  const contradictions = everyPair.filter((pair) => !goTogether(plain, pair));
  const contradicts = (group) => contradictions.some((pair) => pair.every((name) => group.includes(name)));
  const neighbours = names.flatMap((one, i) => (i % 2 === 0 ? [[one, names[(i + 1) % names.length]]] : []));
  const triples = sample(fc.subarray(names, { minLength: 3, maxLength: 3 }), cases(1, names.length), SEED);
  const groups = [...cases(neighbours, everyPair), ...triples].filter((group) => !contradicts(group));

  test.each(groups.map((group) => [group]))("%s keep the invariants", (group) => {
    expectInvariants(plain, group);
  });

  test("few pairs contradict each other, and the refusal of each names both variants", () => {
    expect(contradictions.length).toBeLessThan(everyPair.length / 20);
    for (const pair of contradictions) {
      const combine = () => gameWith(plain, Object.fromEntries(pair.map((name) => [name, true])));
      for (const { label } of describeVariants(plain).filter(({ name }) => pair.includes(name)))
        expectError(combine, "invalid-options", label);
    }
  });

  test("as many as can be used together keep the invariants", () => {
    // Of two that contradict each other the earlier one stays, so both orders are played.
    for (const order of [names, names.toReversed()]) {
      const group = [];
      for (const name of order) if (!contradicts([...group, name])) group.push(name);
      expectInvariants(plain, group);
    }
  });

  test("under any options a save reopens, and no log line shows JSON or a camelCase name", () => {
    forAll(variantTrials(plain), cases(8, 80), ({ variants, ...trial }) => {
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
