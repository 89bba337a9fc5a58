import { kingsCorner, palace } from "cardshed";
import { describe, expect, test } from "vitest";
import { cases, expectError, forAll, GAMES, trials, walk, withHands } from "../../support/games";

/** The same text for moves that differ only by suit, or by which empty side or corner they use. */
function groupOf(state, { faceUp, cards, card, to, ...rest }) {
  if (state.game === "palace")
    return JSON.stringify([rest, (faceUp ?? cards ?? [card ?? ""]).map((each) => each[0])]);
  return JSON.stringify([rest, card, to && (state.piles[to].length > 0 ? to : to.length)]);
}

describe.each(GAMES)("$id", (game) => {
  test("a simulation keeps in step, and lists one legal move of each group", () => {
    forAll(trials(game), cases(6, 60), (trial) => {
      const simulation = game.simulate(game.deal(trial.deal));
      for (const { before, move, after } of walk(game, trial, 250)) {
        const groups = new Map();
        for (const legal of game.legalMoves(before).filter(({ player }) => player === move.player)) {
          if (!groups.has(groupOf(before, legal))) groups.set(groupOf(before, legal), legal);
        }
        const texts = (moves) =>
          [...moves]
            .map((each) => JSON.stringify(each))
            .sort()
            .join();
        expect(texts(simulation.moves(move.player))).toBe(texts(groups.values()));
        simulation.play(move);
        expect(JSON.stringify([simulation.peek(), simulation.toAct()])).toBe(
          JSON.stringify([after, game.toAct(after)]),
        );
      }
    });
  });

  test("a clone goes its own way, and a finished game has no moves", () => {
    const state = game.deal({ players: 2, seed: 2 });
    const simulation = game.simulate(state);
    const clone = simulation.clone();
    while (clone.moves().length > 0) clone.play(clone.moves()[0]);
    expect([clone.score().over, clone.moves(0), simulation.moves(5)]).toEqual([true, [], []]);
    expect(simulation.peek()).toEqual(state);
    expect(game.viewFor(clone.peek(), 0).phase).toBe("over");
  });

  test("junk gives a coded error", () => {
    expectError(() => game.simulate(game.deal({ players: 2 })).play(undefined), "malformed-move");
  });
});

test("under a variant nothing is grouped", () => {
  const count = (game, hands) => game.simulate(withHands(game, hands)).moves().length;
  const hooked = { name: "hooked", afterMove() {} };
  expect([palace, palace.withVariants(hooked)].map((game) => count(game, ["5H 5S", "6H"]))).toEqual([2, 3]);
  expect([kingsCorner, kingsCorner.withVariants(hooked)].map((game) => count(game, ["KH", "6H"]))).toEqual([
    3, 9,
  ]);
});
