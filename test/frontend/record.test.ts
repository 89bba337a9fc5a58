import { readdirSync, readFileSync } from "node:fs";
import { gameById, palace, replayRecord, toRecord } from "cardshed";
import { describe, expect, test } from "vitest";
import { nineSwapsHands } from "../released/1.1.0/variants/nine-swaps-hands";
import { cases, expectError, forAll, GAMES, thrownBy, trials, viaJson, walk } from "../support/games";

// Users hold records like these. Every later version must open them: add files, and never change one.
const folder = new URL("../fixtures/records/", import.meta.url);

test.each(readdirSync(folder))("%s replays as it did", (name) => {
  const { record, score } = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const game =
    record.start.variants.length > 0 ? palace.withVariants(nineSwapsHands) : gameById(record.start.game);
  const { start, entries, steps, names } = replayRecord(game, JSON.stringify(record));
  // A seat that resigned now has at least the points of any that stayed.
  const { state } = steps.at(-1);
  const resigned = (seat) => state.resigned?.some(({ player }) => player === seat);
  const most = Math.max(...score.points.filter((_, seat) => !resigned(seat)));
  const points = score.points.map((own, seat) => (resigned(seat) ? Math.max(own, most) : own));
  expect(game.score(state)).toEqual({
    ...score,
    points,
    resigned: state.resigned?.map(({ player }) => player),
  });
  expect(toRecord(game, start, entries, names)).toMatchObject(record);
});

describe.each(GAMES)("$id", (game) => {
  const moments = [...walk(game, { deal: { players: 3, seed: 1 } }, 10)];
  const record = toRecord(
    game,
    moments[0].before,
    [...moments.map(({ move }) => move), { type: "resign", player: 1 }],
    ["A", "<b>", "Ç"],
  );

  test("any game replays from its record's text", () => {
    forAll(trials(game), cases(3, 20), (trial) => {
      const played = [...walk(game, trial, 150)];
      const moves = played.map(({ move }) => move);
      const { entries, steps } = replayRecord(game, JSON.stringify(toRecord(game, played[0].before, moves)));
      expect([entries, steps.map(({ events }) => events), steps.at(-1).state]).toEqual([
        moves,
        played.map(({ events }) => events),
        played.at(-1).after,
      ]);
    });
  });

  test("a record is read as people save and type it", () => {
    const typed = { ...record, moves: record.moves.map((line) => ` ${line.toUpperCase()} `) };
    const text = `\uFEFF${JSON.stringify(typed, null, 2).replaceAll("\n", "\r\n")}`;
    expect([record.moves.at(-1), replayRecord(game, text)]).toEqual(["1 resign", replayRecord(game, record)]);
    expect(replayRecord(game, text).names).toEqual(["A", "<b>", "Ç"]);
  });

  test.each([
    ["dance", "invalid-text"],
    ["0 dance", "invalid-text"],
    [7, "invalid-text"],
    ["1 resign", "not-available"],
    ["5 resign", "malformed-move"],
    ["77 resign", "malformed-move"],
  ])("the entry %j is named as the one at fault", (line, code) => {
    const error = thrownBy(() =>
      replayRecord(game, { ...record, moves: [...record.moves, line, "0 resign"] }),
    );
    expect(error).toMatchObject({
      code,
      path: "record.moves.11",
      message: expect.stringContaining("Entry 12 of 13"),
    });
  });

  test("a seat that the table lacks is refused alike in a move and in a resignation", () => {
    const { reason, message } = thrownBy(() => replayRecord(game, { ...record, moves: ["7 resign"] }));
    expect(reason).toEqual({ kind: "no-such-seat", players: 3, found: "7" });
    expect(message).toContain("a seat from 0 to 2, not 7");
  });

  test("bytes are told from text", () => {
    expectError(() => replayRecord(game, Buffer.from(JSON.stringify(record))), "invalid-state", "not bytes");
    expectError(
      () => game.parseState(Buffer.from(JSON.stringify(record.start))),
      "invalid-state",
      "not bytes",
    );
  });

  test("a damaged or oversized record is refused", () => {
    const refuses = (change, message) =>
      expectError(() => replayRecord(game, { ...record, ...change }), "invalid-state", message);
    refuses({ format: 2 }, "upgrade");
    refuses({ moves: undefined }, "record.moves");
    refuses({ names: ["A"] }, "record.names");
    refuses({ start: { ...viaJson(record.start), stock: [] } }, "whole pack");
    expect(thrownBy(() => replayRecord(game, { ...record, start: { ...record.start, turn: 9 } })).path).toBe(
      "record.start.turn",
    );
    refuses({ moves: new Array(50_001) }, "50000 entries");
    expectError(() => replayRecord(game, " ".repeat(4_000_001)), "invalid-state", "4 MB");
  });

  test("only what can be replayed is written", () => {
    expect(thrownBy(() => toRecord(game, record.start, [moments[0].move, null]))).toMatchObject({
      code: "malformed-move",
      path: "entries.1",
    });
    expectError(() => toRecord(game, record.start, "0 resign"), "invalid-options", "entries");
    expectError(() => toRecord(game, record.start, [], ["A", "B", "x".repeat(4e6)]), "invalid-state", "4 MB");
  });
});
