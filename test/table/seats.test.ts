import {
  describeStatus,
  formatView,
  kingsCorner,
  losers,
  palace,
  replayRecord,
  seatsIn,
  seededRandom,
} from "cardshed";
import { openTable, parseTable, snapshotFor, submit } from "cardshed/table";
import { gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, expectError, forAll, GAMES, viaJson, walk, withHands } from "../support/games";
import { SHIPPED } from "../support/shipped";
import { afterRequests, answerTo, pick } from "./requests";

const game = kingsCorner;

/** A table in a match to 25, at which the seats have these totals and hands. */
function tableWith(totals, hands) {
  const start = withHands(game, hands);
  return openTable(game, { players: hands.length, start, deals: [totals], match: { target: 25 }, seed: 1 });
}

describe("leaving", () => {
  test("resigns the deal, and the seat is dealt no cards in the next one", () => {
    const left = afterRequests(game, tableWith([0, 0, 0], ["KH", "4C", "6C"]), "1 leave");
    expect(snapshotFor(game, left, 0)).toMatchObject({
      emptySeats: [1],
      events: [{ type: "resigned", player: 1 }],
    });
    const { state } = afterRequests(game, left, "0 play KH NE", "2 nextDeal");
    expect(state.players.map(({ hand }) => hand.length)).toEqual([7, 0, 7]);
    expect(seatsIn(game, state)).toEqual([0, 2]);
  });

  test("a leaver's total neither ends the match nor wins it", () => {
    const high = tableWith([0, 24, 0], ["KH", "KC KS", "6C"]);
    expect(afterRequests(game, high, "1 leave", "0 play KH NE").match).toMatchObject({
      totals: [0, 44, 1],
      over: false,
    });
    const low = tableWith([20, 0, 24], ["KH", "4C", "6C"]);
    expect(afterRequests(game, low, "1 leave", "0 play KH NE").match).toMatchObject({
      totals: [20, 1, 25],
      winners: [0],
    });
  });

  test("a player who goes out first and then leaves has won a match of one deal", () => {
    const start = withHands(palace, ["4C", "5C", "6C 7C"], { rules: { playOn: true } });
    const table = openTable(palace, { players: 3, start });
    const { match, state } = afterRequests(palace, table, "0 play 4C", "0 leave", "1 play 5C");
    expect([palace.score(state).winners, match.winners]).toEqual([[0], [0]]);
  });

  test("an empty seat can only join, and a taken seat cannot", () => {
    const table = openTable(game, { players: 3, emptySeats: [2], seed: 1 });
    for (const request of ["leave", "resign", "undo", "nextDeal", "endTurn"])
      expect(answerTo(game, table, `2 ${request}`).reason).toEqual({ kind: "seat-empty" });
    expect(answerTo(game, table, "0 join").reason).toEqual({ kind: "seat-taken" });
  });

  test("a leave that arrives again does not unseat whoever has joined since", () => {
    const table = afterRequests(game, openTable(game, { players: 3, seed: 1 }), "1 leave", "1 join");
    expect(submit(game, table, 1, { type: "leave" }, { revision: 0 }).code).toBe("stale");
  });
});

describe("joining", () => {
  test("raises the total to the highest among the seats that are taken", () => {
    const table = tableWith([9, 1, 14, 20], ["KH", "4C", "6C", "7C"]);
    const joined = afterRequests(game, table, "3 leave", "1 leave", "0 play KH NE", "1 join");
    expect(joined.match.totals).toEqual([9, 15, 15, 21]);
    expect(seatsIn(game, afterRequests(game, joined, "1 nextDeal").state)).toEqual([0, 1, 2]);
  });

  test("gives the same total during the deal as after it, so the leaver's points do not count twice", () => {
    const table = tableWith([9, 1, 14], ["KH", "KC", "6C"]);
    for (const order of [
      ["1 join", "0 play KH NE"],
      ["0 play KH NE", "1 join"],
    ]) {
      const next = afterRequests(game, table, "1 leave", ...order, "0 nextDeal");
      expect(parseTable(game, viaJson(next)).match.totals).toEqual([9, 15, 15]);
    }
  });

  test("a total that a leaver took past the target does not end the match when everyone is new", () => {
    const table = tableWith([3, 24], ["KH", "KC KS"]);
    const next = afterRequests(game, table, "1 leave", "0 leave", "0 join", "1 join", "0 nextDeal");
    expect(parseTable(game, JSON.stringify(next)).match).toMatchObject({ totals: [24, 24], over: false });
  });

  test("a player who is about to lose cannot get rid of their points by leaving and joining", () => {
    const two = afterRequests(game, tableWith([24, 3], ["KC KS", "4C"]), "0 leave", "0 join", "0 nextDeal");
    expect(two.match.totals).toEqual([24, 3]);
    const three = tableWith([20, 3, 2], ["KC KS", "KH", "4C"]);
    const left = afterRequests(game, three, "0 leave", "0 join", "2 resign", "0 nextDeal");
    expect(left.match.totals).toEqual([24, 3, 3]);
  });

  test("shows nothing of what the seat's last player drew", () => {
    const table = afterRequests(game, openTable(game, { players: 3, seed: 1 }), "0 endTurn");
    const drawn = table.state.players[0].hand.at(-1);
    const drew = (shown) => snapshotFor(game, shown, 0).events.find(({ type }) => type === "drew").cards;
    expect(drew(table)).toEqual([drawn]);
    expect(drew(afterRequests(game, table, "0 leave", "0 join"))).not.toContain(drawn);
  });
});

test("the next deal is refused, with the reason, if the seats that are taken cannot play", () => {
  const partners = gameWith(game, { partnerships: true });
  const tooMany = ["5 join", "0 resign", "1 resign", "2 resign", "3 resign"];
  for (const [played, options, requests, message] of [
    [game, { players: 2 }, ["1 leave"], "at least 2 players"],
    [partners, { players: 4 }, ["1 leave", "3 resign"], "Partnerships: It takes an even number"],
    [palace, { players: 6, emptySeats: [5] }, tooMany, "enough cards for 5 players, but 6"],
  ]) {
    const table = afterRequests(played, openTable(played, { ...options, seed: 1 }), ...requests);
    const answer = answerTo(played, table, "0 nextDeal");
    expect(answer.message).toContain(message);
    expect(snapshotFor(played, table, 0).whyNoNextDeal).toEqual(answer);
  }
});

test("a table opens only with empty seats that exist, and that leave two players", () => {
  for (const emptySeats of [[3], [0, 1], [-1], "1"])
    expectError(() => openTable(game, { players: 3, emptySeats }), "invalid-options", "options.emptySeats");
});

describe.each(GAMES)("$id", (plain) => {
  test("any requests keep the seats, the totals and the winners as a simple model has them", () => {
    const matches = fc.record({
      length: fc.constantFrom({}, { deals: 3 }, { target: 3 }, { target: 25 }),
      count: fc.constantFrom("points", "losses", "places"),
      nextDealer: fc.constantFrom("clockwise", "loser"),
    });
    forAll(
      fc.tuple(matches, fc.integer({ min: 2, max: 4 }), fc.nat()),
      cases(8, 80),
      ([{ length, ...rules }, players, seed]) => {
        const random = seededRandom(seed);
        const seats = [...Array(players).keys()];
        let table = openTable(plain, { players, seed, match: { ...length, ...rules } });
        const empty = new Set();
        let dealtIn = seats;
        for (let i = 0; i < 50; i++) {
          const seat = pick(seats, random);
          const type = pick(["leave", "join", "join", "resign", "nextDeal", "nextDeal"], random);
          const before = table;
          const isOver = before.state.ending !== null;
          const allowed = {
            join: empty.has(seat),
            leave: !empty.has(seat),
            resign: !empty.has(seat) && !isOver && seatsIn(plain, before.state).includes(seat),
            nextDeal: !empty.has(seat) && isOver && players - empty.size >= 2,
          }[type];
          const answer = answerTo(plain, before, `${seat} ${type}`);
          expect(answer.ok).toBe(allowed);
          if (!allowed) continue;
          table = answer.table;
          expect(submit(plain, table, seat, { type }, { revision: before.revision }).ok).toBe(false);
          expect(parseTable(plain, viaJson(table))).toEqual(table);

          if (type === "leave") empty.add(seat);
          if (type === "join") empty.delete(seat);
          const taken = seats.filter((other) => !empty.has(other));
          if (type === "nextDeal") dealtIn = taken;
          else if (type === "leave") dealtIn = dealtIn.filter((other) => other !== seat);
          const { totals, over, winners, target } = table.match;
          expect(table.emptySeats).toEqual(seats.filter((other) => empty.has(other)));
          if (type === "nextDeal") expect(seatsIn(plain, table.state)).toEqual(taken);
          if (type === "join" && !over)
            for (const other of taken.filter((one) => totals[one] < (target ?? Infinity)))
              expect(totals[seat]).toBeGreaterThanOrEqual(totals[other]);
          if (isOver || table.state.ending === null) continue;
          if (target) expect(over).toBe(dealtIn.some((other) => totals[other] >= target));
          expect(winners.length > 0).toBe(over);
          expect(dealtIn).toEqual(expect.arrayContaining([...winners]));
        }
      },
    );
  });
});

test.each(SHIPPED)(
  "under $name, a deal with empty seats goes as it does without them",
  ({ game: played, rules }) => {
    const taken = [1, 2, 4, 6];
    forAll(fc.nat(), cases(1, 5), (seed) => {
      const deal = { players: 4, dealer: seed % 4, rules, seed };
      const start = played.deal({ ...deal, players: 7, dealer: taken[deal.dealer], emptySeats: [0, 3, 5] });
      const isSeat = (choice) => !("declaredWild" in (start.variantSettings ?? {})) && choice !== undefined;
      let [state, usual] = [start, played.deal(deal)];
      const lines = [];
      for (const { move, after } of walk(played, { deal }, cases(60, 300))) {
        const choice = isSeat(move.choice) ? { choice: String(taken[move.choice]) } : {};
        const moved = { ...move, ...choice, player: taken[move.player] };
        [state, usual] = [played.applyMove(state, moved), after];
        lines.push(`${moved.player} ${played.formatMove(moved)}`);
        expect(state.turn).toBe(taken[after.turn]);
      }
      expect(taken.map((seat) => state.players[seat])).toEqual(usual.players);
      expect(replayRecord(played, { format: 1, start, moves: lines }).steps.at(-1).state).toEqual(state);

      const [score, expected] = [played.score(state), played.score(usual)];
      expect(taken.map((seat) => score.points[seat])).toEqual(expected.points);
      expect(score.winners).toEqual(expected.winners.map((seat) => taken[seat]));
      expect(losers(score)).toEqual(losers(expected).map((seat) => taken[seat]));
      const view = played.viewFor(state, null);
      expect(describeStatus(played, view)).toHaveLength(
        describeStatus(played, played.viewFor(usual, null)).length,
      );
      expect(formatView(played, view)).not.toMatch(/Seat [035]/);
    });
  },
);
