import { kingsCorner, palace, seededRandom } from "cardshed";
import { describe, expect, test } from "vitest";
import { packFault, redeal } from "../../src/testing/layout";
import { probesFor } from "../../src/testing/probes";
import { runTrial } from "../../src/testing/trial";
import { forAll, GAMES, trials, viewersOf, walk } from "../support/games";

describe.each(GAMES)("$id, under any options", (game) => {
  test("cards are conserved", () => {
    forAll(trials(game), 100, (trial) => {
      for (const { after, move } of walk(game, trial))
        expect(packFault(after), game.formatMove(move)).toBeUndefined();
    });
  });

  test("every invariant of checkGame holds", () => {
    forAll(trials(game), 12, (trial) => {
      expect(runTrial(game, trial, Infinity)?.message).toBeUndefined();
    });
  });

  test("in every phase, what each seat and a spectator get does not depend on the cards hidden from them", () => {
    const phases = new Set();
    let changed = 0;
    forAll(trials(game), 20, (trial) => {
      const random = seededRandom(trial.deal.seed);
      for (const [i, { before }] of [...walk(game, trial, 400)].entries()) {
        if (i % 25 > 0) continue;
        phases.add(before.phase);
        for (const viewer of viewersOf(before)) {
          const probes = [before.turn, viewer ?? 0].flatMap((seat) => probesFor(before, seat, random));
          const gets = (state) => {
            const view = game.viewFor(state, viewer);
            const checks = probes.map((probe) => game.checkMove(view, probe));
            return JSON.stringify([view, game.legalMoves(view), game.toAct(view), game.score(view), checks]);
          };
          const other = redeal(before, viewer, random);
          if (JSON.stringify(other) !== JSON.stringify(before)) changed++;
          expect(gets(other)).toBe(gets(before));
        }
      }
    });
    expect([...phases].sort()).toEqual(game === palace ? ["arrange", "play"] : ["play"]);
    expect(changed).toBeGreaterThan(200);
  });

  test("a state does not grow with the length of the game", () => {
    forAll(trials(game), 20, (trial) => {
      const start = JSON.stringify(game.deal(trial.deal)).length;
      // At most every card is also listed as known, and every slot holds null.
      const room = 5 * 54 * (trial.deal.rules.decks ?? 1) + 50 * trial.deal.players;
      for (const { after } of walk(game, trial))
        expect(JSON.stringify(after).length).toBeLessThan(start + room);
    });
  });
});

describe("the generated games reach", () => {
  const reached = (game) => {
    const counts = {};
    forAll(trials(game), 100, (trial) => {
      const seen = new Set();
      for (const { events } of walk(game, trial)) {
        if (events[0]?.outOfTurn) seen.add("jump");
        if (events.filter(({ type }) => type === "played").length > 1) seen.add("joined play");
        for (const { type, from, ending, cause } of events)
          seen.add(type).add(`${type} ${ending ?? cause ?? from}`);
      }
      for (const kind of seen) counts[kind] = (counts[kind] ?? 0) + 1;
    });
    return counts;
  };

  test("face-down play, real wins and every other event of Palace", () => {
    const counts = reached(palace);
    expect(counts["flipped faceDown"]).toBeGreaterThan(40);
    expect(counts["ended out"]).toBeGreaterThan(30);
    for (const kind of [
      "ended stalemate",
      "flipped stock",
      "played faceUp",
      "burned four",
      "skipped",
      "reversed",
      "turnedUp",
      "jump",
      "joined play",
    ]) {
      expect(counts[kind], kind).toBeGreaterThan(5);
    }
  });

  test("both endings of Kings Corner, and cleared corners", () => {
    const counts = reached(kingsCorner);
    expect(counts["ended out"]).toBeGreaterThan(50);
    expect(counts["ended blocked"]).toBeGreaterThan(0);
    expect(counts.cleared).toBeGreaterThan(0);
  });
});
