import { kingsCorner, palace, seededRandom, toRecord } from "cardshed";
import { analyse, review } from "cardshed/bots";
import { gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { wordsFor } from "../../src/core/text/format";
import { WHY_MESSAGES } from "../../src/frontend/why";
import { forAll, moveOf, trials, walk, withHands } from "../support/games";
import { withChaos } from "../support/variants";

function whyOf(game, state, text) {
  const analysis = analyse(game, game.viewFor(state, 0), { iterations: 1 });
  return analysis.find(({ move }) => game.formatMove(move) === text).why;
}

const onFour = (hand, more) => withHands(palace, [hand, "9C 9D"], { pile: ["4C"], ...more });
const against = (own, other) => palace.fromPosition({ players: [own, other], pile: ["4C"] });
const corner = (hand, piles) =>
  withHands(kingsCorner, [hand, "5C 9D"], {
    piles: { N: ["5S"], E: ["QS"], S: ["QC"], W: ["8S"], ...piles },
  });

/** A deal in which seat 0 has these six cards to arrange. */
function arranging(text) {
  const own = text.split(" ");
  const state = structuredClone(palace.deal({ players: 2, seed: 1 }));
  const others = [
    ...state.stock,
    ...state.players.flatMap(({ hand, faceUp, faceDown }) => [...hand, ...faceUp, ...faceDown]),
  ];
  state.stock = others.filter((card) => !own.includes(card));
  for (const [seat, player] of state.players.entries())
    for (const row of ["hand", "faceUp", "faceDown"])
      player[row] = (seat === 0 && row !== "faceDown" ? own : state.stock).splice(0, 3);
  return state;
}

const EXAMPLES = [
  [palace, onFour("5H 5S"), "play 5H 5S", { kind: "goesOut" }],
  [palace, onFour("TH 3S"), "play TH", { kind: "startsWayOut" }],
  [palace, onFour("5H 3S"), "play 5H", { kind: "onlyMove" }],
  [palace, onFour("3H 3S"), "pickUp", { kind: "nothingFits" }],
  [palace, onFour("5H KH KS"), "play KH KS", { kind: "sheds", count: 2 }],
  [palace, onFour("TH 5S 6S"), "play TH", { kind: "burns" }],
  [palace, onFour("4H 4S 4D 6S 7S"), "play 4D 4H 4S", { kind: "burns" }],
  [
    palace,
    against({ hand: ["5H", "KH"] }, { faceUp: ["9C"] }),
    "play KH",
    { kind: "cannotBeBeaten", player: 1 },
  ],
  [
    palace,
    against({ hand: ["5H", "KH"] }, { hand: ["9C", "3C"], known: ["9C"] }),
    "play KH",
    { kind: "sheds", count: 1 },
  ],
  [palace, onFour("8H 5S 6S", { rules: { specials: { 8: ["skip"] } } }), "play 8H", { kind: "playsAgain" }],
  [palace, onFour("2H 5S 6S"), "play 6S", { kind: "keepsWild", card: "2H" }],
  [palace, onFour("3H 5S 6S"), "play 5S", { kind: "playsLowest" }],
  [palace, against({ faceDown: ["5H"] }, { hand: ["9C"] }), "flip 0", { kind: "takesChance" }],
  [palace, onFour("5H 6S", { rules: { pickUpAnyTime: true } }), "pickUp", { kind: "takesPile" }],
  [palace, arranging("3H 4H 5H KH AH 2H"), "arrange 2H KH AH", { kind: "strongestFaceUp" }],
  [palace, arranging("3H 4H 9H 9S JH AH"), "arrange 9H 9S AH", { kind: "setFaceUp", count: 2 }],
  [palace, arranging("3H 4H 5H KH AH 2H"), "arrange 5H KH AH", { kind: "keepsInHand", card: "2H" }],
  [kingsCorner, corner("4H"), "play 4H N", { kind: "goesOut" }],
  [kingsCorner, corner("4H 3S"), "play 4H N", { kind: "startsWayOut" }],
  [kingsCorner, corner("KS 2C"), "play KS NE", { kind: "opensCorner" }],
  [kingsCorner, corner("4H 3S 9C"), "play 4H N", { kind: "makesPlaceFor", card: "3S" }],
  [kingsCorner, corner("4H 9C"), "play 4H N", { kind: "sheds", count: 1 }],
  [kingsCorner, corner("2C 9C TC", { W: ["4D"] }), "movePile W N", { kind: "movesPile", spot: "W" }],
  [kingsCorner, corner("4H 9C"), "endTurn", { kind: "holdsBack" }],
  [kingsCorner, corner("4C 9C"), "endTurn", { kind: "nothingFits" }],
].map(([game, state, text, why]) => ({ game, state, text, why }));

test.each(EXAMPLES)("$text: $why.kind", ({ game, state, text, why }) => {
  expect(whyOf(game, state, text)).toEqual(why);
  const message = WHY_MESSAGES[why.kind];
  expect(typeof message === "string" ? message : message(why, wordsFor())).toMatch(/^[A-Z][^.]+\.$/);
});

test("every kind has an example", () => {
  expect(new Set(EXAMPLES.map(({ why }) => why.kind))).toEqual(new Set(Object.keys(WHY_MESSAGES)));
});

test("a reason follows the variants, and claims nothing that hangs on a hidden card", () => {
  const stock = ["AS", "3D", "3C", "6D", "7D", "8D", "JD", "QD"];
  const why = (afterMove) => {
    const game = palace.withVariants({ name: "mine", afterMove });
    return whyOf(game, withHands(game, ["5H 6H 7H", "9C"], { pile: ["4C"], stock }), "play 5H").kind;
  };
  expect(why((_state, _move, { burn }) => burn())).toBe("burns");
  expect(why((state, _move, { burn }) => void (state.stock.at(-1) !== "AS" && burn()))).toBe("playsLowest");
});

test("a review explains the move that was played, and the best one", () => {
  const start = against({ hand: ["5H", "KH"] }, { faceUp: ["9C"] });
  expect(review(palace, toRecord(palace, start, [moveOf(palace, "0 play 5H")]), 0)).toMatchObject([
    { why: { kind: "playsLowest" }, best: { cards: ["KH"] }, whyBest: { kind: "cannotBeBeaten" } },
  ]);
});

test.each([
  [palace, { decks: 1, handSize: 3, tableSize: 2 }],
  [withChaos(palace), { decks: 1, handSize: 2, tableSize: 2 }],
  [
    gameWith(palace, { layDrawnCard: true, swapHands: true, equalSkips: true }),
    { decks: 1, handSize: 2, tableSize: 1, withoutRanks: [] },
  ],
  [kingsCorner, { decks: 1, handSize: 4 }],
  [withChaos(kingsCorner), { decks: 1, handSize: 4 }],
])("what a reason foretells is what happens in the real game %#", (game, rules) => {
  const checked = new Set();
  forAll(trials(game, rules), 4, (trial) => {
    const random = seededRandom(trial.deal.seed);
    for (const { before, move: made } of walk(game, trial, 120)) {
      if (random() > 0.15) continue;
      const seat = made.player;
      for (const { move, why } of analyse(game, game.viewFor(before, seat), { iterations: 1 })) {
        const { state, events } = game.step(before, move);
        const playsOf = (player) =>
          game.legalMoves(game.viewFor(state, player)).filter(({ type }) => type === "play");
        const isTrue = {
          goesOut: () => events.some(({ type, player }) => type === "wentOut" && player === seat),
          startsWayOut: () => state.turn === seat,
          burns: () => events.some(({ type }) => type === "burned"),
          playsAgain: () => state.turn === seat,
          cannotBeBeaten: () => state.turn === why.player && playsOf(why.player).length === 0,
          keepsWild: () => [...state.players[seat].hand, ...state.players[seat].faceUp].includes(why.card),
          makesPlaceFor: () => playsOf(seat).some(({ card, to }) => card === why.card && to === move.to),
        }[why.kind];
        if (!isTrue) continue;
        checked.add(why.kind);
        expect(isTrue(), `${game.formatMove(move)}: ${why.kind}`).toBe(true);
      }
    }
  });
  expect(checked.size).toBeGreaterThan(0);
});
