import { palace, seededRandom } from "cardshed";
import { describe, expect, test } from "vitest";
import { redeal } from "../../src/testing/layout";
import { probesFor } from "../../src/testing/probes";
import { runTrial } from "../../src/testing/trial";
import { cases, forAll, GAMES, trials, viewersOf, walk } from "../support/games";

describe.each(GAMES)("$id, under any options", (game) => {
  test("every invariant of checkGame holds", () => {
    forAll(trials(game), cases(3, 40), (trial) => {
      expect(runTrial(game, trial, Infinity)?.message).toBeUndefined();
    });
  });

  test("in every phase, what each seat and a spectator get does not depend on the cards hidden from them", () => {
    const phases = new Set();
    let changed = 0;
    forAll(trials(game), cases(5, 40), (trial) => {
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
    expect(changed).toBeGreaterThan(cases(20, 200));
  });

  test("a state does not grow with the length of the game", () => {
    forAll(trials(game), cases(5, 40), (trial) => {
      const start = JSON.stringify(game.deal(trial.deal)).length;
      // At most every card is also listed as known, and every slot holds null.
      const room = 5 * 54 * (trial.deal.rules.decks ?? 1) + 50 * trial.deal.players;
      for (const { after } of walk(game, trial))
        expect(JSON.stringify(after).length).toBeLessThan(start + room);
    });
  });
});
