// A property proves little if its generator never makes the case that breaks it.
import { describeOptions, kingsCorner, palace, RANKS } from "cardshed";
import { describeVariants } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { cases, forAll, GAMES, sample, trials, walk } from "../support/games";
import { anySettings, namesOf, variantTrials } from "../support/shipped";

/** The values that an option allows. Of a number with no upper limit, these are the lowest ten. */
function allowed({ type, min, max = min + 9, nullable, values }) {
  if (type === "boolean") return [false, true];
  if (type === "integer")
    return [...Array.from({ length: max - min + 1 }, (_, i) => min + i), ...(nullable ? [null] : [])];
  if (type === "effects")
    return [...RANKS, "X"].flatMap((rank) => values.map((effect) => `${rank} ${effect}`));
  return values;
}

/** A generated value in the terms of `allowed`. */
function partsOf({ type }, value) {
  if (value === undefined) return [];
  if (type === "effects")
    return Object.entries(value).flatMap(([rank, effects]) => effects.map((effect) => `${rank} ${effect}`));
  return type === "ranks" ? value : [value];
}

/** The values of these options that none of the generated settings has. */
const missing = (options, generated) =>
  options.flatMap((option) => {
    const reached = new Set(generated.flatMap((settings) => partsOf(option, settings[option.name])));
    return allowed(option)
      .filter((value) => !reached.has(value))
      .map((value) => `${option.name}: ${value}`);
  });

describe.each(GAMES)("the generators of $id reach", (game) => {
  test("every value of every option", () => {
    const generated = sample(trials(game), 1000).map(({ deal }) => deal.rules);
    expect(missing(describeOptions(game), generated)).toEqual([]);
  });

  test("every variant", () => {
    const reached = sample(variantTrials(game), 200).flatMap(({ variants }) => Object.keys(variants));
    expect(new Set(reached)).toEqual(new Set(namesOf(game)));
  });

  test.each(describeVariants(game).filter(({ settings }) => settings.length > 0))(
    "every value of every setting of $name",
    ({ name, settings }) => {
      const generated = sample(anySettings(game, [name]), 150).map((variants) => variants[name]);
      expect(missing(settings, generated)).toEqual([]);
    },
  );
});

// The rarer events need as many games as CI plays.
describe.runIf(cases(false, true))("the generated games reach", () => {
  const reached = (game) => {
    const counts = {};
    forAll(trials(game), 200, (trial) => {
      const seen = new Set();
      for (const { events } of walk(game, trial)) {
        if (events[0]?.outOfTurn) seen.add("jump");
        if (events.filter(({ type }) => type === "played").length > 1) seen.add("joined play");
        for (const { type, from, ending, cause } of events)
          seen.add(type).add(`${type} ${ending ?? cause ?? from}`);
      }
      for (const kind of seen) counts[kind] = (counts[kind] ?? 0) + 1;
    });
    return counts;
  };

  test("face-down play, real wins and every other event of Palace", () => {
    const counts = reached(palace);
    expect(counts["flipped faceDown"]).toBeGreaterThan(40);
    expect(counts["ended out"]).toBeGreaterThan(30);
    for (const kind of [
      "ended stalemate",
      "flipped stock",
      "played faceUp",
      "burned four",
      "skipped",
      "reversed",
      "turnedUp",
      "jump",
      "joined play",
    ]) {
      expect(counts[kind], kind).toBeGreaterThan(5);
    }
  });

  test("both endings of Kings Corner, and cleared corners", () => {
    const counts = reached(kingsCorner);
    expect(counts["ended out"]).toBeGreaterThan(50);
    expect(counts["ended blocked"]).toBeGreaterThan(0);
    expect(counts.cleared).toBeGreaterThan(0);
  });
});
