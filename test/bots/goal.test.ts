import { createMatch, kingsCorner, palace } from "cardshed";
import { goalFor } from "cardshed/bots";
import { expect, test } from "vitest";
import { expectError } from "../support/games";

test.each([
  [palace, undefined, "win"],
  [palace, { match: { deals: 3, count: "places" } }, "win"],
  [palace, { rules: palace.presets.pagat }, "notLast"],
  [palace, { match: { target: 3, count: "losses" } }, "notLast"],
  [kingsCorner, {}, "points"],
  [kingsCorner.withVariants({ name: "mine" }), { rules: kingsCorner.presets.bicycle }, "points"],
  [kingsCorner, { match: createMatch({ players: 3, deals: 2, count: "losses" }) }, "notLast"],
])("the goal of table %#", (game, options, goal) => {
  expect(goalFor(game, options)).toBe(goal);
});

test("bad settings are refused, with their path", () => {
  for (const [options, path] of [
    [{ rules: { playOn: "yes" } }, "options.rules.playOn"],
    [{ rules: null }, "options.rules"],
    [{ match: { count: "loses" } }, "options.match.count"],
    [{ match: { counts: "losses" } }, "options.match.counts"],
    [{ count: "losses" }, "options.count"],
  ]) {
    expect(() => goalFor(palace, options)).toThrow(
      expect.objectContaining({ code: "invalid-options", path }),
    );
  }
  expectError(() => goalFor("palace"), "invalid-options", "game must be");
});
