import { CardshedError, kingsCorner, palace, RANKS, seededRandom } from "cardshed";
import fc from "fast-check";
import { expect } from "vitest";
import { chooseMove } from "../../src/testing/trial";

export const GAMES = [palace, kingsCorner];

const some = (model) => fc.record(model, { requiredKeys: [] });
const from = (min, max) => fc.integer({ min, max });
const ranks = [...RANKS, "X"];
const effects = ["wild", "reset", "burn", "lower", "transparent", "skip", "reverse", "again"];

const RULES = {
  palace: some({
    pickUpAnyTime: fc.boolean(),
    sevenForcesLower: fc.boolean(),
    specials: fc.dictionary(fc.constantFrom(...ranks), fc.subarray(effects, { maxLength: 3 }), {
      maxKeys: 8,
    }),
    blockedByLower: fc.subarray(ranks, { maxLength: 4 }),
    fourBurns: fc.boolean(),
    setup: fc.constantFrom("swap", "choose", "none"),
    starter: fc.constantFrom("lowestInHand", "firstDealt", "dealerLeft"),
    opening: fc.constantFrom("any", "lowest", "turnUp"),
    takeFaceUp: fc.boolean(),
    chanceCard: fc.boolean(),
    playOn: fc.boolean(),
    handSize: from(1, 6),
    tableSize: from(1, 5),
    decks: from(1, 3),
    jokers: from(0, 2),
    burnCount: fc.constantFrom(3, 3, 4, 5, 8),
    burnThroughTransparent: fc.boolean(),
    jumpIn: fc.boolean(),
    joinFaceUp: fc.boolean(),
    starterSkipsWild: fc.boolean(),
    drawTo: fc.option(from(1, 6)),
    withoutRanks: fc.subarray([...RANKS], { maxLength: 5 }),
    stalemateAfter: fc.oneof(
      { weight: 8, arbitrary: from(1, 80) },
      { weight: 1, arbitrary: fc.constant(null) },
    ),
  }),
  "kings-corner": some({
    scoring: fc.oneof(
      fc.constantFrom("kings", "faceValue", "highAces"),
      fc.record(Object.fromEntries(RANKS.map((rank) => [rank, from(0, 50)]))),
    ),
    draw: fc.constantFrom("end", "start"),
    drawCount: from(1, 3),
    kings: fc.constantFrom("optional", "penalty", "forced"),
    kingPenalty: from(0, 9),
    mustPlay: fc.boolean(),
    idleLap: fc.constantFrom("forcesPlay", "ends"),
    openingKings: fc.constantFrom("stay", "corner"),
    clearFullCorners: fc.boolean(),
    handSize: from(1, 13),
    decks: from(1, 2),
  }),
};

function seatsAtMost(game, { decks = 1, jokers = 0, tableSize = 3, handSize, withoutRanks = [] }) {
  if (game.id === "palace")
    return Math.floor((decks * (52 + jokers - 4 * withoutRanks.length)) / ((handSize ?? 3) + 2 * tableSize));
  return Math.floor((decks * 52 - 4) / (handSize ?? 7));
}

/** Any seed, any combination of options, any table that they can seat, any dealer, and a style of play. */
export function trials(game, fixedRules = {}) {
  return RULES[game.id]
    .map((rules) => ({ ...rules, ...fixedRules }))
    .chain((rules) =>
      fc.record({
        rules: fc.constant(rules),
        players: from(2, Math.min(12, seatsAtMost(game, rules))),
        dealer: fc.nat(),
        seed: fc.nat(),
        randomness: from(0, 10),
      }),
    )
    .map(({ randomness, dealer, ...deal }) => ({
      deal: { ...deal, dealer: dealer % deal.players },
      randomness,
    }));
}

// `npm run soak` sets this to how many times longer the properties run, on fresh seeds.
const soak = Number(process.env.SOAK ?? 0);

/** Checks a property on a fixed sequence of cases, and shrinks one that fails. */
export function forAll(arbitrary, numRuns, check) {
  const cases = soak > 0 ? { numRuns: numRuns * soak } : { numRuns, seed: 1 };
  fc.assert(fc.property(arbitrary, check), { ...cases, unbiased: true });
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
