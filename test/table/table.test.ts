import { createFormatter, kingsCorner, palace, replayRecord } from "cardshed";
import { openTable, parseTable, snapshotFor, submit, TABLE_LIMITS } from "cardshed/table";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { expectError, moveOf, thrownBy, viaJson, withHands } from "../support/games";

/** The answer to a request such as "0 play 7H" or "1 undo". */
function ask(game, table, text, revision = table.revision) {
  const [seat, type] = text.split(" ");
  const request = ["resign", "undo", "nextDeal"].includes(type) ? { type } : moveOf(game, text);
  return submit(game, table, Number(seat), request, { revision });
}

function accept(game, table, ...texts) {
  return texts.reduce((now, text) => {
    const answer = ask(game, now, text);
    expect(answer.message, text).toBeUndefined();
    return answer.table;
  }, table);
}

const tableAt = (game, hands, rest, options) =>
  openTable(game, { players: hands.length, start: withHands(game, hands, rest), ...options });

describe("late requests", () => {
  const jumping = tableAt(palace, ["5H 9D KD", "6C AC", "5S 7D"], {
    pile: ["5C", "5D"],
    rules: { jumpIn: true },
  });

  test("a jump that came too late is told so, and is not played as an ordinary move", () => {
    const late = accept(palace, jumping, "0 play 5H", "1 play 6C");
    expect(ask(palace, late, "2 play 5S", 1)).toMatchObject({
      code: "stale",
      message: expect.stringContaining("jump in"),
      reason: { request: "jump" },
    });
    expect(ask(palace, late, "2 play 7D", 1).reason).toEqual({ kind: "stale", request: "other" });
    expect(ask(palace, late, "2 play 7D", 2).ok).toBe(true);
  });

  test("a repeated jump is not told that it was too late", () => {
    expect(
      ask(palace, accept(palace, jumping, "0 play 5H", "2 play 5S"), "2 play 5S", 1).reason.request,
    ).toBe("other");
  });

  test("seats arrange at once, but one arrangement never counts twice", () => {
    const first = openTable(palace, { players: 4, seed: 1 });
    const send = (table, seat) =>
      submit(palace, table, seat, palace.legalMoves(palace.viewFor(first.state, seat))[0], { revision: 0 });
    const table = accept(palace, send(first, 0).table, "3 resign");
    expect(send(table, 1).ok).toBe(true);
    expect(send(table, 0).code).toBe("stale");
    expect(send(accept(palace, send(first, 0).table, "0 undo"), 0).code).toBe("stale");
  });

  test("a late resignation holds, but not for the next deal", () => {
    const table = accept(kingsCorner, openTable(kingsCorner, { players: 2 }), "0 endTurn");
    const over = ask(kingsCorner, table, "0 resign", 0).table;
    const next = accept(kingsCorner, over, "1 nextDeal");
    expect(ask(kingsCorner, next, "0 resign", 0).code).toBe("stale");
    expect(ask(kingsCorner, next, "0 nextDeal", over.revision).message).toBe(
      "The next deal has already begun",
    );
  });

  test("a revision is a whole number that the table has had", () => {
    for (const revision of ["0", null, -1, 0.5, Number.NaN, {}])
      expect(ask(palace, jumping, "0 play 5H", revision).reason.kind).toBe("bad-revision");
    for (const text of ["0 play 5H", "0 resign"]) expect(ask(palace, jumping, text, 1).code).toBe("stale");
    for (const since of [5, "0", null, -1])
      expect(snapshotFor(palace, jumping, 0, { since }).restart).toBe(true);
  });
});

test("nobody acts for another seat, and a spectator does nothing", () => {
  const table = openTable(kingsCorner, { players: 3 });
  for (const type of ["endTurn", "resign", "undo", "nextDeal"]) {
    expect(submit(kingsCorner, table, 1, { type, player: 0 }, { revision: 0 }).reason.kind).toBe(
      "not-your-seat",
    );
    expect(submit(kingsCorner, table, null, { type, player: 0 }, { revision: 0 }).reason.kind).toBe(
      "only-watching",
    );
  }
  expect(ask(kingsCorner, accept(kingsCorner, table, "2 resign"), "2 resign").reason.kind).toBe(
    "already-out",
  );
  expectError(() => submit(kingsCorner, table, 3, { type: "resign" }), "invalid-options", "seat");
});

describe("undo", () => {
  const first = tableAt(palace, ["4D 5D", "6C 7C"]);
  const why = (table, seat, game = palace) => snapshotFor(game, table, seat).whyNoUndo?.reason.kind;

  test("takes back a seat's own move, and says why not", () => {
    const moved = accept(palace, first, "0 play 4D");
    expect(accept(palace, moved, "0 undo")).toMatchObject({ revision: 2, state: first.state, moves: "" });
    expect([why(first, 0), why(moved, 0), why(moved, 1), why(moved, null)]).toEqual([
      "nothing-to-undo",
      undefined,
      "nothing-to-undo",
      "only-watching",
    ]);
    expect(why(accept(palace, moved, "1 play 6C"), 0)).toBe("undo-answered");
    expect(why(accept(palace, moved, "1 play 6C", "1 undo"), 0)).toBe("undo-answered");
    expect(why(accept(palace, tableAt(palace, ["4D", "6C"], { stock: ["AS"] }), "0 play 4D"), 0)).toBe(
      "undo-revealed",
    );
    expect(why(accept(palace, tableAt(palace, ["4D", "6C", "7C"]), "0 resign"), 0)).toBe("nothing-to-undo");
  });

  test("stops at its limit", () => {
    const game = palace.withVariants({
      name: "again",
      afterMove: (_state, _move, { pickUp, setTurn }) => void [pickUp(0), setTurn(0)],
    });
    const repeated = (text, count) => new Array(count).fill(text);
    const table = accept(
      game,
      tableAt(game, ["4D", "6C"]),
      ...repeated("0 play 4D", 40),
      ...repeated("0 undo", TABLE_LIMITS.undos),
    );
    expect(why(table, 0, game)).toBe("undo-limit");
  });
});

describe("a match", () => {
  test("counts a deal as it ends, passes the deal on, and then begins again", () => {
    const first = openTable(kingsCorner, { players: 2, seed: "match", match: { deals: 2, count: "losses" } });
    expect(first.state).toEqual(kingsCorner.deal({ players: 2, seed: "match" }));
    expect(ask(kingsCorner, first, "0 nextDeal").reason.kind).toBe("deal-not-over");
    const over = accept(kingsCorner, first, "0 resign", "0 nextDeal", "0 resign");
    const { match, deals, record, finished } = snapshotFor(kingsCorner, over, null);
    expect([match.winners, deals, finished, over.state.dealer]).toEqual([
      [1],
      [
        [1, 0],
        [1, 0],
      ],
      true,
      0,
    ]);
    expect(replayRecord(kingsCorner, record).steps.at(-1).state).toEqual(over.state);
    const next = accept(kingsCorner, over, "1 nextDeal");
    expect(next).toMatchObject({ revision: 4, deals: [], match: first.match });
    expect(next.state.stock).not.toEqual(first.state.stock);
  });

  test("with no seed, tables differ but submit is still a pure function", () => {
    const [one, other] = [0, 1].map(() => accept(palace, openTable(palace, { players: 2 }), "0 resign"));
    expect(one.state.stock).not.toEqual(other.state.stock);
    expect(accept(palace, one, "0 nextDeal")).toEqual(accept(palace, viaJson(one), "0 nextDeal"));
    expect(JSON.stringify(snapshotFor(palace, one, 0))).not.toContain(one.notes.seed);
  });

  test("ends at the limit of deals", () => {
    const deals = new Array(TABLE_LIMITS.deals - 1).fill([0, 1]);
    const over = accept(
      palace,
      openTable(palace, { players: 2, deals, match: { target: 1000, count: "losses" } }),
      "1 resign",
    );
    expect(parseTable(palace, viaJson(over)).match).toMatchObject({
      over: true,
      winners: [0],
      totals: [0, 200],
    });
    expect(accept(palace, over, "0 nextDeal").match).toMatchObject({ played: 0, target: 1000 });
  });

  test("calls a deal off at the limit of moves, and scores nothing for it", () => {
    const lap = ["0 play 4D", "1 pickUp", "0 play 5D", "1 pickUp", "0 play 6D", "1 pickUp"];
    const game = palace.withVariants({
      name: "back",
      afterMove: (state, { type }, { give }) =>
        void (type === "pickUp" && give(1, 0, state.players[1].hand.slice(1))),
    });
    const moves = Array.from({ length: TABLE_LIMITS.moves - 1 }, (_, i) => moveOf(game, lap[i % 6]));
    const nearly = tableAt(game, ["4D 5D 6D", "3C"], { rules: { stalemateAfter: null } }, { moves });
    const table = parseTable(game, JSON.stringify(accept(game, nearly, "1 pickUp")));
    for (const text of ["0 play 4D", "0 resign", "1 undo"])
      expect(ask(game, table, text).reason).toEqual({ kind: "called-off", limit: 10_000 });
    expect(snapshotFor(game, table, 0)).toMatchObject({
      calledOff: true,
      finished: true,
      moveCount: 10_000,
      restart: true,
    });
    expect(accept(game, table, "0 nextDeal").match).toEqual(nearly.match);
  });
});

test("who might jump in is public", () => {
  const game = gameWith(palace, { layDrawnCard: true, runs: true });
  const table = tableAt(game, ["8H 4D", "9C", "KC"], { stock: ["AS", "2S"] });
  expect([table, accept(game, table, "0 play 8H")].map((now) => snapshotFor(game, now, 2).mayJumpIn)).toEqual(
    [[], [0]],
  );
});

test("a table's refusals can be translated", () => {
  const { refusal } = createFormatter(palace, { messages: { "deal-not-over": "Noch nicht" } });
  const table = openTable(palace, { players: 2 });
  expect(["0 nextDeal", "0 undo"].map((text) => refusal(ask(palace, table, text)))).toEqual([
    "Noch nicht",
    "You have no move to take back",
  ]);
});

test.each([
  [{ players: 1 }, "options.players"],
  [{ players: 2, rules: { handSize: 0 } }, "rules.handSize"],
  [{ players: 2, match: { players: 2 } }, "options.match"],
  [{ players: 2, match: { target: 0 } }, "options.match.target"],
  [{ players: 2, match: { target: 5, deals: 2 } }, "options.match"],
  [{ players: 2, match: { deals: 201 } }, "options.match.deals"],
  [{ players: 2, deals: [[1, 2]] }, "options.deals"],
  [{ players: 2, deals: [[1]], match: { deals: 3 } }, "options.deals"],
  [{ players: 2, start: palace.deal({ players: 2 }), rules: { jokers: 2 } }, "options.rules"],
  [{ players: 2, revision: Number.MAX_SAFE_INTEGER }, "options.revision"],
  [{ players: 2, start: palace.deal({ players: 3 }) }, "options.start"],
])("openTable refuses %#", (options, path) => {
  expect(thrownBy(() => openTable(palace, options))).toMatchObject({ code: "invalid-options", path });
});

describe("a stored table", () => {
  const table = accept(
    kingsCorner,
    openTable(kingsCorner, { players: 2, seed: 1, match: { target: 99 } }),
    "0 resign",
    "0 nextDeal",
    "1 endTurn",
  );
  const saved = viaJson(table);

  test("opens with a byte-order mark and other line endings, and the caller's copy is left alone", () => {
    expect(
      parseTable(kingsCorner, `\uFEFF${JSON.stringify({ ...saved, moves: "1 endTurn\r\n" }, null, 2)}`),
    ).toEqual(table);
    parseTable(kingsCorner, saved);
    expect([saved, saved.deals[0], saved.notes].some(Object.isFrozen)).toBe(false);
  });

  test.each([
    [{ format: 3 }, "table.format"],
    [{ revision: 9 }, "table.revision"],
    [{ state: saved.start }, "table.state"],
    [{ start: { ...saved.start, turn: 7 } }, "table.start.turn"],
    [{ moves: "0 endTurn\n" }, "table.moves"],
    [{ deals: [[1, 1]] }, "table.deals"],
    [{ notes: { ...saved.notes, matchTarget: null } }, "table.notes"],
    [{ notes: undefined }, "table.notes"],
  ])("is refused with a damaged %o", (damage, path) => {
    expect(thrownBy(() => parseTable(kingsCorner, { ...saved, ...damage }))).toMatchObject({
      code: "invalid-state",
      path,
    });
  });

  test("is refused by another game, by other variants, and when it is too long", () => {
    for (const given of [table, saved]) {
      expectError(() => snapshotFor(palace, given, 0), "invalid-state", "palace");
      expectError(() => snapshotFor(gameWith(kingsCorner, { chips: true }), given, 0), "variant-mismatch");
    }
    for (const junk of [null, 3, "{", " ".repeat(5e6)])
      expectError(() => parseTable(kingsCorner, junk), "invalid-state");
  });
});
