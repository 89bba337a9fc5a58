import { kingsCorner, palace, seededRandom } from "cardshed";
import { expect, test } from "vitest";
import { greedyAction as cornerGreedy, hoardingAction } from "../../src/bots/kings-corner/compact-policies";
import { blocking, shedding, waiting } from "../../src/bots/kings-corner/styles";
import { greedy as cornerReference } from "../../src/bots/kings-corner/traits";
import { greedyWeights, WEIGHT_COUNT } from "../../src/bots/palace/features";
import { greedyAction } from "../../src/bots/palace/greedy-policy";
import { greedy, tunedPolicyFor } from "../../src/bots/palace/traits";
import { FOR_MORE_PLAYERS } from "../../src/bots/palace/weights-for-more-players";
import { FOR_TWO_PLAYERS } from "../../src/bots/palace/weights-for-two-players";
import { hasActionsFor } from "../../src/learn/compact";
import { encodingOf } from "../../src/learn/environment";
import { cases, forAll, trials, walk } from "../support/games";

/** The trials whose rules the compact engine can play. */
const compactTrials = (game, rules) => trials(game, rules).filter(({ deal }) => hasActionsFor(deal.rules));

function* positions(game, trial) {
  const encoding = encodingOf(game);
  for (const { before: state } of walk(game, trial, 200)) {
    const position = encoding.create(state.rules, state.players.length);
    position.load(state);
    const view = game.viewFor(state, position.seat());
    yield { state, view, position, encoding, moves: game.legalMoves(view) };
  }
}

test("in Palace, the compact greedy plays as the character does, and the tuned policy legally and on its view alone", () => {
  expect([FOR_TWO_PLAYERS, FOR_MORE_PLAYERS, greedyWeights()].map(({ length }) => length)).toEqual(
    Array(3).fill(WEIGHT_COUNT),
  );
  forAll(compactTrials(palace, { jumpIn: false, stalemateAfter: 40 }), cases(5, 40), (trial) => {
    const random = seededRandom(trial.deal.seed);
    for (const { state, view, position, encoding, moves } of positions(palace, trial)) {
      const tuned = tunedPolicyFor(state);
      const action = tuned.choose(position);
      expect([position.isLegal(action), position.isLegal(greedyAction(position))]).toEqual([true, true]);
      // Ranks of equal worth may be taken in either order.
      const wild = Object.values(state.rules.specials).filter((effects) => effects.includes("wild"));
      if (state.phase === "play" && wild.length <= 3) {
        const move = greedy(view, moves, random);
        if (!move.cards || !state.rules.specials[move.cards[0][0]].includes("wild"))
          expect(greedyAction(position)).toBe(encoding.actionOf(view, move));
      }
      position.redeal(view.viewer, random);
      expect(tuned.choose(position)).toBe(action);
    }
  });
});

test("in Kings Corner, the compact greedy plays as the character does, and each style legally and on its view alone", () => {
  forAll(compactTrials(kingsCorner), cases(5, 40), (trial) => {
    for (const { view, position, encoding, moves } of positions(kingsCorner, trial)) {
      expect(cornerGreedy(position)).toBe(encoding.actionOf(view, cornerReference(view, moves, Math.random)));
      const actions = () => [hoardingAction, shedding, waiting, blocking].map((style) => style(position));
      const before = actions();
      expect(before.filter((action) => !position.isLegal(action))).toEqual([]);
      position.redeal(view.viewer, seededRandom(trial.deal.seed));
      expect(actions()).toEqual(before);
    }
  });
});

test.each([palace, kingsCorner])(
  "in $id, dealing again moves hidden cards, and nothing that the viewer sees",
  (game) => {
    let moved = 0;
    forAll(compactTrials(game), cases(3, 20), (trial) => {
      const random = seededRandom(trial.deal.seed);
      for (const { view, position, encoding } of positions(game, trial)) {
        const seenBy = (seat) => {
          const out = new Float32Array(encoding.observationSize(position.players));
          encoding.observe(position, seat, out);
          return out.join();
        };
        const next = (view.viewer + 1) % position.players;
        const [own, others] = [seenBy(view.viewer), seenBy(next)];
        position.redeal(view.viewer, random);
        expect(seenBy(view.viewer)).toBe(own);
        if (seenBy(next) !== others) moved++;
      }
    });
    expect(moved).toBeGreaterThan(cases(20, 200));
  },
);
