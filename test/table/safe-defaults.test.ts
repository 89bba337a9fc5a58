import { kingsCorner, palace, seededRandom } from "cardshed";
import { openTable, parseTable, snapshotFor, submit, TABLE_LIMITS } from "cardshed/table";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { cases, forAll, GAMES, viaJson, withHands } from "../support/games";
import { variantTrials } from "../support/shipped";
import { afterRequests, answerTo, pick } from "./requests";

const game = kingsCorner;
const tableWith = (hands) => openTable(game, { players: hands.length, start: withHands(game, hands) });
const turnOf = (played, table) => snapshotFor(played, table, null).turnNumber;

test.each([undefined, null, {}, { revision: undefined }, { revision: null }, { revision: "0" }])(
  "a request with the options %j is refused for want of a revision",
  (options) => {
    const answer = submit(game, tableWith(["4C", "5C"]), 0, { type: "resign" }, options);
    expect(answer.reason).toEqual({ kind: "bad-revision" });
  },
);

test("a resignation that arrives twice does not give up the next deal", () => {
  const table = afterRequests(
    game,
    openTable(game, { players: 2, match: { deals: 2 } }),
    "0 resign",
    "1 nextDeal",
  );
  expect(submit(game, table, 0, { type: "resign" }, { revision: 0 }).code).toBe("stale");
});

test("an accepted answer sends only its revision, and still has the table", () => {
  const answer = answerTo(game, openTable(game, { players: 2 }), "0 endTurn");
  for (const sent of [viaJson(answer), structuredClone(answer), { ...answer }])
    expect(Reflect.ownKeys(sent)).toEqual(["ok", "revision"]);
  expect([answer.revision, answer.table.revision]).toEqual([1, 1]);
});

describe("the limit of undos", () => {
  const start = tableWith(["KH KD KS 4C", "KC 6C"]);
  const stalled = (table, count) =>
    afterRequests(game, table, ...Array.from({ length: count }, () => ["0 play KH NE", "0 undo"]).flat());

  test("counts a seat's undos whatever it plays in between, at a stored table too", () => {
    const halfway = afterRequests(game, stalled(start, 10), "0 play KD SE");
    const table = afterRequests(game, stalled(viaJson(halfway), TABLE_LIMITS.undos - 10), "0 play KS SW");
    expect(answerTo(game, table, "0 undo").reason).toEqual({ kind: "undo-limit", limit: 30 });
    expect(snapshotFor(game, table, 0).canUndo).toBe(false);
  });

  test("starts again once another seat has moved", () => {
    const table = afterRequests(game, stalled(start, TABLE_LIMITS.undos), "0 endTurn", "1 play KC SE");
    expect(answerTo(game, table, "1 undo").ok).toBe(true);
    expect(answerTo(game, afterRequests(game, table, "1 endTurn", "0 play KH NE"), "0 undo").ok).toBe(true);
  });
});

describe("turnNumber", () => {
  test("is not changed by the moves within a turn, by undoing them, or by another seat's leaving", () => {
    let table = tableWith(["KH KD 4C", "6C", "7C"]);
    const numbers = [
      "0 play KH NE",
      "0 undo",
      "0 play KD SE",
      "2 leave",
      "2 join",
      "0 endTurn",
      "1 endTurn",
    ].map((line) => {
      table = afterRequests(game, table, line);
      return turnOf(game, table);
    });
    expect(numbers).toEqual([1, 1, 1, 1, 1, 2, 3]);
  });

  test("is one turn for all the seats that arrange, and starts again with each deal", () => {
    const arrange = (table, seat) =>
      afterRequests(palace, table, `${seat} arrange ${table.state.players[seat].faceUp.join(" ")}`);
    const one = arrange(openTable(palace, { players: 2, seed: 1 }), 1);
    const both = arrange(one, 0);
    const next = afterRequests(palace, both, "0 resign", "0 nextDeal");
    expect([one, both, next].map((table) => turnOf(palace, table))).toEqual([1, 2, 1]);
  });

  test.each(GAMES)("in $id it grows when the turn passes, and an undo puts it back", (plain) => {
    forAll(variantTrials(plain), cases(5, 50), ({ variants, deal: { dealer, ...deal } }) => {
      const played = gameWith(plain, variants);
      const random = seededRandom(deal.seed);
      let table = openTable(played, deal);
      const now = (shown) => snapshotFor(played, shown, null, { since: shown.revision }).turnNumber;
      for (let i = 0; i < 40 && table.state.ending === null; i++) {
        const move = pick(played.legalMoves(table.state), random);
        const before = table;
        table = afterRequests(played, before, `${move.player} ${played.formatMove(move)}`);
        const grown = now(table) - now(before);
        expect([0, 1]).toContain(grown);
        if (table.state.phase === "play" && table.state.turn !== before.state.turn) expect(grown).toBe(1);
        const undone = answerTo(played, table, `${move.player} undo`);
        if (undone.ok) expect(now(undone.table)).toBe(now(before));
      }
      expect(now(parseTable(played, viaJson(table)))).toBe(now(table));
    });
  });
});
