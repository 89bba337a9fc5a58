import { replayRecord, seededRandom } from "cardshed";
import { openTable, parseTable, snapshotFor, submit } from "cardshed/table";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { cases, forAll, GAMES, viaJson, viewersOf } from "../support/games";
import { variantTrials } from "../support/shipped";

const JUNK = [
  undefined,
  null,
  7,
  "undo",
  [],
  {},
  { type: "play" },
  { type: "play", player: 0, cards: ["??"] },
  { type: "resign", player: 99 },
  { type: { toString: null } },
  new Proxy(
    {},
    {
      get() {
        throw new Error("unreadable");
      },
    },
  ),
];

/** Sends honest, late, repeated and junk requests, and gives each with the tables on both sides of it. */
function* traffic(game, { deal: { players, rules, seed } }, count) {
  const random = seededRandom(seed);
  const any = (list) => list[Math.floor(random() * list.length)];
  const tables = [openTable(game, { players, rules, seed, match: { deals: 2 } })];
  const sent = [];
  const honestAt = (table) => {
    const { revision, state } = table;
    if (state.phase === "over")
      return { seat: any([...state.players.keys()]), request: { type: "nextDeal" }, revision };
    const move = any(game.legalMoves(state));
    return { seat: move.player, request: random() < 0.04 ? { type: "resign" } : move, revision };
  };
  for (let i = 0; i < count; i++) {
    const before = tables.at(-1);
    const roll = random();
    let message = honestAt(before);
    if (roll < 0.1) message = honestAt(any(tables.slice(-4)));
    else if (roll < 0.2) message = any(sent) ?? message;
    else if (roll < 0.3)
      message = { ...message, seat: any(viewersOf(before.state)), request: any([...JUNK, message.request]) };
    else if (roll < 0.4) message = { ...message, seat: sent.at(-1)?.seat ?? 0, request: { type: "undo" } };
    sent.push(message);
    const answer = submit(game, before, message.seat, message.request, { revision: message.revision });
    if (answer.ok) tables.push(answer.table);
    yield { ...message, message, answer, before, after: tables.at(-1) };
  }
}

describe.each(GAMES)("$id, under any options and variants", (plain) => {
  const forTraffic = (runs, check) =>
    forAll(variantTrials(plain), runs, ({ variants, ...trial }) => {
      const game = gameWith(plain, variants);
      check(game, [...traffic(game, trial, 120)], seededRandom(trial.deal.seed));
    });

  test("any mix of requests gives the same game as the accepted ones alone, and none counts twice", () => {
    forTraffic(cases(6, 50), (game, all) => {
      const accepted = all.filter(({ answer }) => answer.ok);
      expect(new Set(accepted.map(({ message }) => message)).size).toBe(accepted.length);
      const alone = accepted.reduce(
        (table, { seat, request }) => submit(game, table, seat, request, { revision: table.revision }).table,
        all[0].before,
      );
      expect(alone).toEqual(all.at(-1).after);
      expect(alone.revision).toBe(accepted.length);
      for (const { answer } of all.filter(({ answer }) => !answer.ok))
        expect(viaJson(answer)).toEqual({
          ok: false,
          code: expect.any(String),
          message: expect.stringMatching(/\w/),
          reason: answer.reason,
        });
    });
  });

  test("a stored copy answers and shows exactly what the table does", () => {
    forTraffic(cases(3, 20), (game, all) => {
      for (const { before, seat, request, revision, answer } of all.filter((_, i) => i % 5 === 0)) {
        const copy = parseTable(game, JSON.stringify(before));
        expect(JSON.stringify(copy)).toBe(JSON.stringify(before));
        const again = submit(game, copy, seat, request, { revision });
        expect([again, again.table]).toEqual([answer, answer.table]);
        expect(snapshotFor(game, viaJson(before), seat, { since: revision })).toEqual(
          snapshotFor(game, before, seat, { since: revision }),
        );
      }
    });
  });

  test("a client that misses any snapshots ends with the whole log", () => {
    forTraffic(cases(4, 30), (game, all, random) => {
      const seat = random() < 0.2 ? null : 1;
      let [log, since] = [[], undefined];
      for (const { after } of all.filter(() => random() < 0.3)) {
        const { events, restart, revision, eventsBefore, record, view, canUndo } = snapshotFor(
          game,
          after,
          seat,
          { since },
        );
        expect(eventsBefore).toBe(restart ? 0 : log.length);
        [log, since] = [restart ? events : [...log, ...events], revision];
        const { steps } = replayRecord(game, {
          format: 1,
          start: after.start,
          moves: after.moves.split("\n").slice(0, -1),
        });
        expect(log).toEqual(
          game.eventsFor(
            steps.flatMap((step) => step.events),
            seat,
          ),
        );
        expect(record === null).toBe(view.phase !== "over");
        expect(canUndo).toBe(submit(game, after, seat, { type: "undo" }, { revision }).ok);
      }
    });
  });

  test("no snapshot or refusal changes when the cards hidden from its seat are reshuffled", () => {
    let compared = 0;
    forTraffic(cases(3, 24), (game, all, random) => {
      for (const { after: table } of all.filter((_, i) => i % 8 === 0)) {
        if (table.state.phase === "over") continue;
        const seat = Math.floor(random() * table.state.players.length);
        const { entries } = replayRecord(game, {
          format: 1,
          start: table.start,
          moves: table.moves.split("\n").slice(0, -1),
        });
        const reopen = (start) =>
          openTable(game, { players: start.players.length, start, moves: entries, seed: random() });
        const shown = snapshotFor(game, reopen(table.start), seat);
        // Cards that the seat has never seen trade places from the deal on.
        const seen = JSON.stringify([
          game.viewFor(table.start, seat),
          shown.view,
          entries,
          replayRecord(game, {
            format: 1,
            start: table.start,
            moves: table.moves.split("\n").slice(0, -1),
          }).steps.map((step) => game.eventsFor(step.events, seat)),
        ]);
        const hidden = [...new Set(JSON.stringify(table.start).match(/"[2-9TJQKA][CDHS]"/g))].filter(
          (card) => !seen.includes(card),
        );
        const swap = (card) => hidden[(hidden.indexOf(card) + 1) % hidden.length];
        const start = JSON.parse(
          JSON.stringify(table.start).replace(/"\w\w"/g, (card) =>
            hidden.includes(card) ? swap(card) : card,
          ),
        );
        let other = table;
        try {
          other = reopen(start);
        } catch {
          // The others' moves were legal only with the cards that they had.
          continue;
        }
        // Who starts and how long a seat draws tell of hidden cards by the rules.
        if (
          hidden.length < 2 ||
          other.state.turn !== table.state.turn ||
          other.state.stock.length !== table.state.stock.length
        )
          continue;
        compared++;
        expect(snapshotFor(game, other, seat)).toEqual(shown);
        for (const request of game
          .legalMoves(table.state)
          .filter(({ player }) => player !== seat)
          .slice(0, 3))
          expect(submit(game, other, seat, request, { revision: other.revision })).toEqual(
            submit(game, table, seat, request, { revision: table.revision }),
          );
      }
    });
    expect(compared).toBeGreaterThan(cases(0, 15));
  });
});
