import { kingsCorner, losers, palace, seededRandom } from "cardshed";
import { describe, expect, test } from "vitest";
import { packFault } from "../../../src/testing/layout";
import { chooseMove } from "../../../src/testing/trial";
import { animations } from "../../support/animate";
import { after, cases, expectError, forAll, GAMES, trials, viaJson, withHands } from "../../support/games";

describe.each(GAMES)("$id", (game) => {
  test("whenever seats resign, and however many, cards are conserved, turns skip them and the game ends", () => {
    const seen = new Set();
    forAll(
      trials(game, game === palace ? { stalemateAfter: 30 } : {}),
      cases(16, 160),
      ({ deal, randomness }) => {
        const random = seededRandom(deal.seed);
        const chance = [0.3, 0.05, 0.01][deal.seed % 3];
        const gone = [];
        let state = game.deal(deal);
        for (let made = 0; state.phase !== "over"; made++) {
          expect(made).toBeLessThan(20_000);
          const moves = game.legalMoves(state);
          expect([moves.length > 0, moves.some(({ player }) => gone.includes(player))]).toEqual([
            true,
            false,
          ]);
          const seat = Math.floor(random() * deal.players);
          if (random() > chance || gone.includes(seat) || state.out?.includes(seat)) {
            state = game.applyMove(state, chooseMove(moves, randomness, random));
            continue;
          }
          const step = game.resign(state, seat);
          gone.push(seat);
          seen.add(`${state.phase} to ${step.state.phase}`);
          expect([packFault(step.state), step.reversible]).toEqual([undefined, false]);
          // The seat keeps its points, but a final score raises them to those of any seat that stayed.
          const { over, points } = game.score(step.state);
          const stayed = over ? points.filter((_, other) => !gone.includes(other)) : [];
          expect(points[seat]).toBe(Math.max(game.score(state).points[seat], ...stayed));
          for (const viewer of [seat, null]) {
            const [animated, shown] = animations(
              game,
              { before: state, after: step.state, events: step.events },
              viewer,
            );
            expect(animated).toBe(shown);
            const view = game.viewFor(step.state, viewer);
            expect(game.viewFor(game.sampleState(viaJson(view), random), viewer)).toEqual(view);
          }
          state = game.parseState(JSON.stringify(step.state));
          expect(state).toEqual(step.state);
        }
        const { places } = game.score(game.parseState(JSON.stringify(state)));
        expect(gone.map((seat) => places[seat])).toEqual(gone.map((_, i) => deal.players - i));
      },
    );
    const whileArranging = game === palace ? ["arrange to arrange", ...cases([], ["arrange to over"])] : [];
    expect([...seen]).toEqual(expect.arrayContaining([...whileArranging, "play to over", "play to play"]));
  });

  test("the seat shows its cards, keeps its points and comes last, and the turn passes only if it had it", () => {
    const start = withHands(game, ["5H", "6H 7H", "8H 9H 3C"]);
    const { state, events } = game.resign(start, 0);
    expect(events).toEqual([
      { type: "resigned", player: 0, cards: ["5H"] },
      { type: "turnBegan", player: 1 },
    ]);
    expect([state.resigned, game.formatEvent(events[0]), game.resign(start, 2).state.turn]).toEqual([
      [{ player: 0, points: 1 }],
      "Seat 0 resigned",
      0,
    ]);
    expect(game.score(game.viewFor(state, 1))).toMatchObject({
      over: false,
      points: [1, 2, 3],
      places: [3, 1, 2],
    });
    const last = game.score(game.resign(state, 1).state);
    expect([last.ending, last.winners, losers(last)]).toEqual(["resigned", [2], [0]]);
  });

  test("it is not a move, and needs a seat that is still in a game that goes on", () => {
    const start = withHands(game, ["5H", "6H", "7H"]);
    const { state } = game.resign(start, 0);
    expect(game.checkMove(start, { type: "resign", player: 0 }).code).toBe("malformed-move");
    expectError(() => game.resign(state, 0), "not-available", "already left");
    expectError(() => game.resign(state, 3), "invalid-options", "seat");
    expectError(() => game.resign(game.resign(state, 1).state, 2), "game-over");
  });

  test("a save whose resigned seats make no sense is refused", () => {
    const { state } = game.resign(withHands(game, ["5H", "6H", "7H"]), 0);
    const entry = (player) => ({ player, points: 1 });
    for (const change of [
      { resigned: [entry(1)] },
      { resigned: [entry(0), entry(0)] },
      { resigned: [entry(9)] },
      { turn: 0 },
      { resigned: undefined },
    ]) {
      expectError(() => game.parseState({ ...state, ...change }), "invalid-state");
    }
  });
});

test("an idle lap of Kings Corner counts only the seats that are left", () => {
  const start = withHands(kingsCorner, ["5H", "6H", "7H"], { rules: { idleLap: "ends" } });
  expect(after(kingsCorner, kingsCorner.resign(start, 1).state, "0 endTurn", "2 endTurn").ending).toBe(
    "blocked",
  );
});

test.each(["lowestInHand", "firstDealt", "dealerLeft", "dealerRight"])(
  "under %s, Palace begins when the last seat that had to arrange resigns",
  (starter) => {
    for (const leaver of [0, 1, 2]) {
      let state = palace.deal({ players: 3, seed: 1, rules: { starter, opening: "turnUp" } });
      for (const seat of [0, 1, 2].filter((other) => other !== leaver))
        state = palace.applyMove(state, palace.legalMoves(palace.viewFor(state, seat))[0]);
      const step = palace.resign(state, leaver);
      expect(step.events.map(({ type }) => type)).toEqual(["resigned", "turnedUp", "turnBegan"]);
      expect(palace.parseState(JSON.stringify(step.state))).toMatchObject({ phase: "play" });
      expect(palace.toAct(step.state)).not.toContain(leaver);
    }
  },
);

describe.each(GAMES)("in $id, resigning never pays", (game) => {
  test.each([2, 3, 4])("at a table of %i", (players) => {
    for (let seed = 0; seed < 20; seed++) {
      let { state } = game.resign(game.deal({ players, seed }), 0);
      while (state.ending === null) state = game.applyMove(state, game.legalMoves(state)[0]);
      const { points } = game.score(state);
      expect(points[0]).toBe(Math.max(...points));
      expect(game.score(game.viewFor(state, null)).points).toEqual(points);
      if (players === 2) expect(points[1]).toBe(0);
    }
  });

  test("whatever a variant makes of the points", () => {
    const generous = game.withVariants({ name: "generous", points: () => [-5, 3] });
    expect(generous.score(generous.resign(generous.deal({ players: 2 }), 0).state).points).toEqual([3, 3]);
  });
});

test("playing on, the last seat keeps its cards' points unless a resignation left it alone", () => {
  const players = [{ hand: ["3H"] }, { hand: ["4H"] }, { hand: ["5H", "6H"] }];
  const start = palace.fromPosition({ players, rules: { playOn: true } });
  const goOut = (state) => palace.applyMove(state, { type: "play", player: 0, cards: ["3H"] });
  expect(palace.score(goOut(palace.resign(start, 1).state)).points).toEqual([0, 2, 2]);
  expect(palace.score(palace.resign(goOut(start), 1).state).points).toEqual([0, 1, 0]);
});
