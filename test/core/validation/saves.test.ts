import { readdirSync, readFileSync } from "node:fs";
import { CardshedError, kingsCorner, palace, recordDeal } from "cardshed";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packFault } from "../../../src/testing/layout";
import { chips } from "../../released/1.1.0/variants/chips";
import { after, cases, expectError, forAll, GAMES, viaJson, walk } from "../../support/games";

// Users hold saves like these. Every later version must open them: add files, and never change one.
const folder = new URL("../../fixtures/saves/", import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
const SAVES = readdirSync(folder)
  .filter((name) => !name.includes("match"))
  .map((name) => ({ name, ...read(name) }));

function gameOf({ game, variants }) {
  if (game === "palace") return palace;
  return variants.length > 0 ? kingsCorner.withVariants(chips) : kingsCorner;
}

test.each(SAVES)("$name opens and plays on as it did", ({ state, legalMoves, moves, end, score }) => {
  const game = gameOf(state);
  const opened = game.parseState(JSON.stringify(state));
  expect(opened).toMatchObject(state);
  expect(game.legalMoves(opened).map((move) => `${move.player} ${game.formatMove(move)}`)).toEqual(
    legalMoves,
  );
  const last = after(game, opened, ...moves);
  expect(last).toMatchObject(end);
  expect(game.score(last)).toEqual(score);
});

test("there is a save from every phase and ending", () => {
  expect(
    [...new Set(SAVES.map(({ state }) => `${state.game} ${state.ending ?? state.phase}`))].sort(),
  ).toEqual([
    "kings-corner blocked",
    "kings-corner out",
    "kings-corner play",
    "palace arrange",
    "palace out",
    "palace play",
    "palace stalemate",
  ]);
});

test("a saved match goes on", () => {
  const { match, score, next } = read("format-1-match.json");
  expect(recordDeal(match, score)).toMatchObject(next);
});

/** A copy of a state with the field at a dotted path set. */
function edited(state, path, value) {
  const copy = viaJson(state);
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((part, key) => part[key], copy)[last] = value;
  return copy;
}

function pathsOf(value, prefix = "") {
  if (typeof value !== "object" || value === null) return [];
  const keys = Object.keys(value).slice(0, Array.isArray(value) ? 3 : undefined);
  return keys.flatMap((key) => [prefix + key, ...pathsOf(value[key], `${prefix}${key}.`)]);
}

describe.each(GAMES)("$id", (game) => {
  const state = game.deal({ players: 3, seed: "save" });

  test("JSON is read as people save it", () => {
    const backwards = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const text = `\uFEFF${JSON.stringify(state, backwards, "\t").replaceAll("\n", "\r\n")}\r\n`;
    expect(JSON.stringify(game.parseState(text))).toBe(JSON.stringify(state));
  });

  test("a save opens after Mongoose has dropped its empty object, and Firebase's damage is explained", () => {
    expect(game.parseState({ ...state, variantData: undefined })).toEqual(state);
    const isEmpty = (value) =>
      value === null || (typeof value === "object" && Object.keys(value).length === 0);
    const dropped = JSON.stringify(state, (_, value) => (isEmpty(value) ? undefined : value));
    expectError(() => game.parseState(dropped), "invalid-state", "store the JSON text");
  });

  test("a view can be checked once, from text too", () => {
    const view = game.viewFor(state, 1);
    expect(game.parseView(JSON.stringify(view))).toEqual(view);
    expectError(() => game.parseView(state), "invalid-state", "use viewFor");
  });

  test("text is refused if it is not JSON or is over 1 MB", () => {
    const text = JSON.stringify(state);
    expect(game.parseState(text.padEnd(1_000_000))).toEqual(state);
    expectError(() => game.parseState(text.padEnd(1_000_001)), "invalid-state", "1 MB");
    expectError(() => game.parseState("♥".repeat(400_000)), "invalid-state", "1 MB");
    for (const broken of ["", text.slice(0, -1)])
      expectError(() => game.parseState(broken), "invalid-state", "not JSON");
    expectError(
      () => game.parseState(`{"game":"${game.id}","stock":${"[".repeat(1e5)}${"]".repeat(1e5)}}`),
      "invalid-state",
      "nests too deeply",
    );
  });

  test.each([
    ["format", 2, "state.format is 2"],
    ["format", undefined, "state.format is missing"],
    ["seed", 1, "state.seed is unknown"],
    ["rules.wild", true, "state.rules.wild is unknown"],
    ["rules.decks", 2, "whole pack"],
    ["stock.0", "??", "state.stock.0"],
    ["stock.0", state.stock[1], `Too many of ${state.stock[1]} in state.stock`],
    ["dealer", 3, "state.dealer"],
    ["ending", "out", "state.ending"],
    ["variantData.chips", 1, "state.variantData.chips"],
  ])("a state with %s set to %j is refused", (path, value, message) => {
    expectError(() => game.parseState(edited(state, path, value)), "invalid-state", message);
  });

  test("a damaged state gives a coded error, or can be played on", () => {
    const states = [
      state,
      ...[...walk(game, { deal: { players: 3, seed: 1 } })]
        .filter((_, i, all) => i % 30 === 0 || i === all.length - 1)
        .map((moment) => moment.after),
    ];
    const values = fc.oneof(
      fc.integer({ min: -1, max: 7 }),
      fc.boolean(),
      fc.constantFrom(
        null,
        [],
        [0],
        "KH",
        ["KH"],
        "??",
        "play",
        "over",
        "arrange",
        "out",
        "lowest",
        "turnUp",
        "forced",
      ),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const damaged = fc
      .constantFrom(...states)
      .chain((from) => fc.tuple(fc.constant(from), fc.constantFrom(...pathsOf(from)), values));
    let accepted = 0;
    forAll(damaged, cases(600, 6000), ([from, path, value]) => {
      let current = state;
      try {
        current = game.parseState(JSON.stringify(edited(from, path, value)));
      } catch (error) {
        expect(error).toBeInstanceOf(CardshedError);
        expect(["invalid-state", "variant-mismatch"]).toContain(error.code);
        return;
      }
      accepted++;
      for (let i = 0; i < 40 && !game.score(current).over; i++)
        current = game.applyMove(current, game.legalMoves(current)[0]);
      expect(packFault(game.parseState(viaJson(current)))).toBeUndefined();
    });
    expect(accepted).toBeGreaterThan(cases(10, 100));
  });
});

test.each([
  [palace, "players.0.known", ["XR"], "state.players.0.known"],
  [palace, "phase", "play", "state.players.0.arranged"],
  [palace, "out", [1], "state.out"],
  [palace, "opened", true, "state.opened"],
  [palace, "rules.setup", "none", "state.phase"],
  [palace, "direction", -1, "state.direction"],
  [palace, "movesSinceProgress", 50, "state.movesSinceProgress"],
  [palace, "rules.tableSize", 2, "state.players.0.faceUp"],
  [palace, "rules.handSize", 2, "state.players.0.hand"],
  [palace, "movesSinceProgress", 200, "state.movesSinceProgress"],
  [kingsCorner, "players.1.lateKings", ["2C"], "state.players.1.lateKings"],
  [kingsCorner, "idleTurns", 4, "state.idleTurns"],
])("a state that makes no sense is refused: %#", (game, path, value, message) => {
  expectError(
    () => game.parseState(edited(game.deal({ players: 2, seed: 1 }), path, value)),
    "invalid-state",
    message,
  );
});

test("a face-down card cannot have gone while players arrange", () => {
  const state = palace.deal({ players: 2, seed: 1 });
  const burned = [state.players[1].faceDown[0]];
  expectError(
    () => palace.parseState({ ...edited(state, "players.1.faceDown.0", null), burned }),
    "invalid-state",
    "state.players.1.faceDown",
  );
});
