import { palace } from "cardshed";
import { describe, expect, test } from "vitest";
import { GAMES, walk } from "../../support/games";

function partsOf(value) {
  return typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}

describe.each(GAMES)("$id", (game) => {
  const start = game.deal({ players: 4, seed: "sharing" });
  const moves = [...walk(game, { deal: { players: 4, seed: "sharing" } })].map(({ move }) => move);
  const states = game.replay(start, moves.slice(0, 200));

  test("every state, view and event is frozen all through", () => {
    const made = states.flatMap((state, i) => [
      state,
      game.viewFor(state, 1),
      moves[i] && game.step(state, moves[i]),
    ]);
    expect(
      partsOf(made)
        .slice(1)
        .filter((part) => !Object.isFrozen(part)),
    ).toEqual([]);
  });

  test("a player, a pile or a stock that a move leaves alone is the same object afterwards", () => {
    const parts = ({ players, piles = {}, stock, rules }) => [
      ...players,
      ...Object.values(piles),
      stock,
      rules,
    ];
    for (let i = 1; i < states.length; i++) {
      const before = parts(states[i - 1]);
      const copied = parts(states[i]).filter(
        (part, at) =>
          part !== before[at] && JSON.stringify(part) === JSON.stringify(before[at]) && !part.arranged,
      );
      expect(copied).toEqual([]);
      const others = states[i].players.filter((player, seat) => player !== states[i - 1].players[seat]);
      expect(others.length).toBeLessThanOrEqual(1);
    }
  });

  test("a simulation and a hook see no field that a state lacks", () => {
    const seen = [];
    const watching = game.withVariants({
      name: "watch",
      afterMove: (state) => void seen.push(...Object.keys(state)),
    });
    const state = watching.deal({ players: 4, seed: "sharing" });
    watching.applyMove(state, moves[0]);
    expect([seen, Object.keys(watching.simulate(state).peek())]).toEqual([
      Object.keys(state),
      Object.keys(state),
    ]);
  });
});

test("usuallyFits follows a caller's rules as they change", () => {
  const rules = structuredClone(palace.deal({ players: 2 }).rules);
  const placement = { cards: ["4H"], pile: ["9C"], rules };
  expect(palace.usuallyFits(placement)).toBe(false);
  rules.specials[4] = ["wild"];
  expect(palace.usuallyFits(placement)).toBe(true);
});
