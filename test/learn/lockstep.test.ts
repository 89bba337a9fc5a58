import { palace, seededRandom } from "cardshed";
import { createEnvironment } from "cardshed/learn";
import { describe, expect, test } from "vitest";
import { chooseMove } from "../../src/testing/trial";
import { cases, expectError, forAll, GAMES, trials } from "../support/games";

const same = (one, other, what) => {
  if (JSON.stringify(one) !== JSON.stringify(other)) expect(one, what).toEqual(other);
};

function observation(env, seat) {
  const out = new Float32Array(env.observationSize).fill(7);
  env.observe(seat, out);
  return out.join();
}

/** The option for which version 1 has too few actions, if there is one. */
function whatIsTooLarge({ tableSize, handSize, setup }) {
  if (tableSize > 5) return "rules.tableSize";
  const largestHand = { 4: 7, 5: 6 }[tableSize] ?? 9;
  return setup !== "none" && handSize > largestHand && "rules.handSize";
}

describe.each(GAMES)("$id", (game) => {
  test("the compact engine keeps in step with applyMove, under any options, with empty seats and after resignations", () => {
    const reached = new Set();
    forAll(trials(game, game === palace ? { jumpIn: false } : {}), cases(16, 160), ({ deal, randomness }) => {
      const tooLarge = game === palace && whatIsTooLarge(game.deal(deal).rules);
      if (tooLarge) {
        const create = () => createEnvironment(game, { players: deal.players, rules: deal.rules });
        expectError(create, "invalid-options", tooLarge);
        reached.add("refused");
        return;
      }
      const random = seededRandom(deal.seed);
      const [env, loaded, copy] = [0, 1, 2].map(() =>
        createEnvironment(game, { players: deal.players, rules: deal.rules }),
      );
      const legal = new Uint16Array(env.actionCount);
      const emptySeats = deal.players > 2 && deal.seed % 3 === 0 ? [deal.seed % deal.players] : [];
      const start = game.deal({ ...deal, emptySeats });
      let state = start;
      env.load(state);
      for (let made = 0; made < 400; made++) {
        const [seat = -1] = game.toAct(state);
        const viewer = made % deal.players;
        same([env.seat(), env.score()], [seat, game.score(state)], "seat and score");
        loaded.load(state);
        same(observation(env, viewer), observation(loaded, viewer), "observation");
        if (made % 10 === 0) {
          loaded.sample(game.viewFor(state, viewer), random);
          same(observation(loaded, viewer), observation(env, viewer), "observation of a sample");
        }
        const actions = [...legal.subarray(0, env.legalActions(legal))];
        if (seat < 0) {
          reached.add(state.ending);
          same(actions, [], "actions");
          return;
        }

        const view = game.viewFor(state, seat);
        const moves = game.legalMoves(view);
        const wanted = [...new Set(moves.map((move) => env.actionOf(view, move)))].sort((a, b) => a - b);
        same(actions, wanted, "actions");
        for (const probe of [
          actions[0] - 1,
          actions.at(-1) + 1,
          Math.floor(random() * env.actionCount),
          env.actionCount - 1,
          174,
        ]) {
          if (!actions.includes(probe) && made % 4 === 0)
            expect(() => env.step(probe), `action ${probe}`).toThrow("not a legal action");
        }

        if (random() < 0.002) {
          state = game.resign(state, seat).state;
          env.load(state);
          reached.add("resigned");
          continue;
        }
        const action = env.actionOf(view, chooseMove(moves, randomness, random));
        state = game.applyMove(state, env.moveOf(view, action));
        // Going by way of a copy shows that a copy is whole.
        copy.load(start);
        copy.copyFrom(env);
        copy.step(action);
        env.copyFrom(copy);
      }
    });
    const outcomes =
      game === palace ? ["out", "refused", "resigned", "stalemate"] : ["blocked", "out", "resigned"];
    expect([...reached]).toEqual(expect.arrayContaining(cases(["out"], outcomes)));
  });
});
