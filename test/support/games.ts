import { CardshedError, checkRules, gameById, kingsCorner, palace, seededRandom } from "cardshed";
import fc from "fast-check";
import { expect } from "vitest";
import { chooseMove } from "../../src/testing/trial";
import { anyRules } from "./options";

export { cases, forAll, SEED, sample } from "./cases";

export const GAMES = [palace, kingsCorner];

// Only this fault rules a case out. Rules that are refused for any other reason go on to fail the test.
const hasTooFewCards = ({ issues }) => issues.every(({ path }) => path === "players");

/** Any seed, any combination of options, any table that they can seat, any dealer, and a style of play. */
export function trials(game, fixedRules = {}) {
  const plain = gameById(game.id);
  return anyRules(plain)
    .map((generated) => {
      const rules = { ...generated, ...fixedRules };
      return { rules, check: checkRules(plain, { rules }) };
    })
    .filter(({ check }) => check.ok || !hasTooFewCards(check))
    .chain(({ rules, check }) =>
      fc.record({
        rules: fc.constant(rules),
        players: fc.integer({ min: 2, max: check.maxPlayers ?? 2 }),
        dealer: fc.nat(),
        seed: fc.nat(),
        randomness: fc.nat(10),
      }),
    )
    .map(({ randomness, dealer, ...deal }) => ({
      deal: { ...deal, dealer: dealer % deal.players },
      randomness,
    }));
}

/** Every move of a trial, with the states on both sides of it. */
export function* walk(game, { deal, randomness = 3 }, maxMoves = 1500) {
  const random = seededRandom(deal.seed);
  let before = game.deal(deal);
  for (let made = 0; before.phase !== "over" && made < maxMoves; made++) {
    const move = chooseMove(game.legalMoves(before), randomness, random);
    const { state: after, events, reversible } = game.step(before, move);
    yield { before, move, after, events, reversible };
    before = after;
  }
}

/** The state after moves written as "0 play 7H". */
export function after(game, state, ...moves) {
  return moves.reduce((current, text) => game.applyMove(current, moveOf(game, text)), state);
}

export function moveOf(game, text) {
  const [seat, ...words] = text.split(" ");
  return game.parseMove(words.join(" "), Number(seat));
}

/** The legal moves as text. */
export function listed(game, table) {
  return game.legalMoves(table).map(game.formatMove);
}

/** A position with these hands, such as "5H 6H". */
export function withHands(game, hands, rest = {}) {
  return game.fromPosition({ players: hands.map((hand) => ({ hand: hand.split(" ") })), ...rest });
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown");
}

export function expectError(action, code, message = "") {
  const error = thrownBy(action);
  expect(error).toBeInstanceOf(CardshedError);
  expect({ code: error.code, message: error.message }).toEqual({
    code,
    message: expect.stringContaining(message),
  });
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export const viewersOf = (state) => [null, ...state.players.keys()];
