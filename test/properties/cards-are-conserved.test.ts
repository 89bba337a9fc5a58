// No move creates or loses a card: the cards in the game are always exactly those of the pack.
import { RANKS, SUITS } from "cardshed";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { cases, forAll, GAMES, trials, walk } from "../support/games";
import { variantTrials } from "../support/shipped";

/** The cards that the rules call for. */
function packFor({ decks, jokers = 0, withoutRanks = [] }) {
  const ranks = RANKS.filter((rank) => !withoutRanks.includes(rank));
  const deck = [
    ...ranks.flatMap((rank) => SUITS.map((suit) => rank + suit)),
    ...["XR", "XB"].slice(0, jokers),
  ];
  return Array(decks).fill(deck).flat();
}

/** Every card in a state, wherever it lies. */
function cardsIn({ players, stock, pile = [], burned = [], piles = {}, discarded = [] }) {
  const held = players.flatMap(({ hand, faceUp = [], faceDown = [] }) => [...hand, ...faceUp, ...faceDown]);
  const onTable = [...stock, ...pile, ...burned, ...Object.values(piles).flat(), ...discarded];
  // An empty face-up or face-down slot holds `null`.
  return [...held, ...onTable].filter((card) => card !== null);
}

const sorted = (cards) => cards.toSorted().join(" ");

function expectWholePackThroughout(game, trial) {
  const dealt = game.deal(trial.deal);
  const pack = sorted(packFor(dealt.rules));
  expect(sorted(cardsIn(dealt)), "after the deal").toBe(pack);
  for (const { move, after } of walk(game, trial)) {
    expect(sorted(cardsIn(after)), `after ${game.formatMove(move)}`).toBe(pack);
  }
}

describe.each(GAMES)("cards are conserved in $id", (game) => {
  test("under any options", () => {
    forAll(trials(game), cases(25, 300), (trial) => expectWholePackThroughout(game, trial));
  });

  test("under any options and variants", () => {
    forAll(variantTrials(game), cases(10, 100), ({ variants, ...trial }) =>
      expectWholePackThroughout(gameWith(game, variants), trial),
    );
  });
});
