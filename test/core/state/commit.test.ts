import fc from "fast-check";
import { expect, test } from "vitest";
import { commit } from "../../../src/core/state/commit";
import { forAll, viaJson } from "../../support/games";

const isObject = (value) => typeof value === "object" && value !== null;
const partsOf = (value) => (isObject(value) ? [value, ...Object.values(value).flatMap(partsOf)] : []);

function committed(old, value) {
  const [state, before, after] = [old, old, value].map(viaJson);
  partsOf(state).forEach(Object.freeze);
  return { state, after, next: commit(state, before, after) };
}

// Few keys and values, so that two of these often have parts in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, "2C"),
    fc.array(tie("json"), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.constantFrom("a", "b", "0", "length", "__proto__", "toString"), tie("json")), {
        maxLength: 3,
      })
      .map(Object.fromEntries),
  ),
}));
const states = fc.record({ a: json, b: json }, { requiredKeys: [], noNullPrototype: true });

function expectShared(old, next) {
  if (!isObject(old) || !isObject(next) || Array.isArray(old) !== Array.isArray(next)) return;
  if (JSON.stringify(old) === JSON.stringify(next)) expect(next).toBe(old);
  else for (const key of Object.keys(old)) if (Object.hasOwn(next, key)) expectShared(old[key], next[key]);
}

const sorted = (value) =>
  JSON.stringify(value, (_, part) =>
    isObject(part) && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

test("any change to any JSON is committed, frozen, sharing what is the same, and the working copy stays unfrozen", () => {
  forAll(fc.tuple(states, states), 3000, ([old, value]) => {
    const { state, after, next } = committed(old, value);
    expect(sorted(next)).toBe(sorted(value));
    expect(partsOf(next).slice(1).every(Object.isFrozen)).toBe(true);
    expect(partsOf(after).some(Object.isFrozen)).toBe(false);
    expectShared(state, next);
  });
});

test("a list of lists can grow", () => {
  expect(committed({ rows: [["2C"]] }, { rows: [["2C"], ["3C"]] }).next).toEqual({ rows: [["2C"], ["3C"]] });
});
