// A stored table with one part damaged gets a clear error, or behaves as the whole one does.

import { isDeepStrictEqual } from "node:util";
import { CardshedError, isCard, kingsCorner, palace, seededRandom } from "cardshed";
import { openTable, parseTable, snapshotFor, submit } from "cardshed/table";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { cases, viaJson } from "../support/games";
import { afterRequests, pick } from "./requests";

/** A table in its second deal, which is long enough to have a checkpoint, and at which a seat has been left. */
function busyTable(game, rules) {
  const random = seededRandom(1);
  const opened = openTable(game, { players: 3, rules, seed: 1, match: { target: 500 } });
  let table = afterRequests(game, opened, "0 resign", "1 resign", "2 nextDeal");
  for (let i = 0; i < 12; i++) {
    const move = pick(game.legalMoves(table.state), random);
    table = afterRequests(game, table, `${move.player} ${game.formatMove(move)}`);
  }
  return viaJson(afterRequests(game, table, "1 leave", "1 join"));
}

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  // The first two items of a list stand for all of them.
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 2 : undefined);
  return entries.flatMap(([key, part]) => [[...path, key], ...pathsIn(part, [...path, key])]);
}

/** Another value of the same kind. */
function altered(value) {
  if (typeof value === "number") return value + 1;
  if (typeof value === "boolean") return !value;
  if (isCard(value)) return value === "4C" ? "5C" : "4C";
  return value?.slice?.(0, -1) ?? {};
}

/** All that a player sees, now and after the next move. */
function behaviourOf(game, stored) {
  const table = parseTable(game, stored);
  const [move] = game.legalMoves(table.state);
  const next = submit(game, table, move.player, move, { revision: table.revision }).table;
  return [snapshotFor(game, next, 0, { since: table.revision }), snapshotFor(game, table, 0)];
}

/** The paths at which some damage went unnoticed and changed what the table does. */
function unnoticed(game, table, paths, damage) {
  const whole = behaviourOf(game, table);
  return paths
    .filter((path) => {
      const copy = viaJson(table);
      const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
      parent[path.at(-1)] = damage(parent[path.at(-1)]);
      try {
        return !isDeepStrictEqual(behaviourOf(game, JSON.stringify(copy)), whole);
      } catch (error) {
        expect(error, path.join(".")).toBeInstanceOf(CardshedError);
        expect(["invalid-state", "variant-mismatch", "unsupported-format"], path.join(".")).toContain(
          error.code,
        );
        return false;
      }
    })
    .map((path) => path.join("."));
}

describe.each([
  { game: gameWith(palace, { declaredWild: true }), rules: { jokers: 2 } },
  { game: gameWith(kingsCorner, { chips: true }), rules: {} },
])("a stored table of $game.id", ({ game, rules }) => {
  const table = busyTable(game, rules);
  const paths = pathsIn(table).filter(([field], i) => field === "match" || i % cases(6, 1) === 0);

  test("has a checkpoint", () => {
    expect(table.notes.checkpoint.moveCount).toBeGreaterThan(0);
  });

  test.each([
    ["missing", () => undefined],
    ["null", () => null],
    ["of another kind", (value) => (typeof value === "string" ? [] : "damaged")],
  ])("with any one part %s is refused, or is as good as whole", (_, damage) => {
    expect(unnoticed(game, table, paths, damage)).toEqual([]);
  });

  test("with any one value altered is refused, or plays this deal as the whole one does", () => {
    expect(unnoticed(game, table, paths, altered)).toEqual([]);
  });

  test("with any one move missing or repeated is refused", () => {
    const lines = table.moves.trim().split("\n");
    for (const [i, line] of lines.entries()) {
      for (const changed of [lines.toSpliced(i, 1), lines.toSpliced(i, 0, line)])
        expect(() => parseTable(game, { ...table, moves: `${changed.join("\n")}\n` })).toThrow(
          expect.objectContaining({ code: "invalid-state" }),
        );
    }
  });
});
