import { kingsCorner, palace } from "cardshed";
import { describe, expect, test } from "vitest";
import { expectError, moveOf, withHands } from "../../support/games";
import { plugged } from "../../support/variants";

const PLAYERS = [
  { hand: ["5H", "6H", "TH"], known: ["6H"] },
  { hand: ["7C", "8C"], known: ["8C"], faceUp: ["JC", "QC"] },
  { hand: ["9D"], known: ["9D"] },
];

function acted(act, { text = "0 play 5H", ...rest } = {}) {
  const game = plugged(palace, { afterMove: (_state, _move, actions) => act(actions) });
  const before = game.fromPosition({ players: PLAYERS, pile: ["4S"], ...rest });
  const step = game.step(before, moveOf(game, text));
  const seenBy = (seat) =>
    game.eventsFor(step.events, seat).flatMap(({ moved = [] }) => moved.map(({ card }) => card));
  const log = (seat) => game.eventsFor(step.events, seat).map(game.formatEvent).slice(1);
  return { ...step, ...step.state, seenBy, log };
}

describe("in Palace", () => {
  test("a third seat learns nothing of the cards in a give", () => {
    const [one, other] = ["7C", "8C"].map((card) => acted(({ give }) => give(1, 2, [card])));
    expect([0, 1, 2, null].map(one.seenBy)).toEqual([["??"], ["7C"], ["7C"], ["??"]]);
    expect([one, other].map(({ players }) => players.map(({ known }) => known))).toEqual(
      Array(2).fill([["6H"], [], ["9D"]]),
    );
    expect([one.players[2].hand, one.log(0)[0], one.log(2)[0]]).toEqual([
      ["9D", "7C"],
      "test: Seat 1 gave a card to Seat 2",
      "test: Seat 1 gave 7C to Seat 2",
    ]);
  });

  test("a whole hand takes its known cards along, and the emptied hand is refilled", () => {
    const { players } = acted(({ give }) => give(1, 2, ["8C", "7C"]), {
      stock: ["2C", "2D", "2H", "2S", "3C"],
    });
    expect(players.slice(1)).toMatchObject([
      { hand: ["2S", "2H", "2D"], known: [] },
      { hand: ["9D", "8C", "7C"], known: ["9D", "8C"] },
    ]);
  });

  test("a seat that is left with no cards goes out, whoever moved", () => {
    expect(acted(({ give }) => give(2, 0, ["9D"]))).toMatchObject({ out: [2], ending: "out" });
    expect(acted(({ give }) => give(2, 0, ["9D"]), { rules: { playOn: true } })).toMatchObject({
      out: [2],
      turn: 1,
    });
  });

  test("swapHands exchanges hands and known cards, and cannot be undone by a mover who saw one", () => {
    const swapped = acted(({ swapHands }) => swapHands(0, 1));
    expect(swapped.players.slice(0, 2)).toMatchObject([
      { hand: ["7C", "8C"], known: ["8C"] },
      { hand: ["6H", "TH"], known: ["6H"] },
    ]);
    expect([swapped.seenBy(2), swapped.seenBy(1), swapped.log(2)[0]]).toEqual([
      Array(4).fill("??"),
      ["6H", "TH", "7C", "8C"],
      "test: Seat 0 and Seat 1 swapped hands",
    ]);
    expect([swapped.reversible, acted(({ swapHands }) => swapHands(1, 2)).reversible]).toEqual([false, true]);
  });

  test("discard takes cards out of the game, without their effects", () => {
    const step = acted(({ discard }) => discard(["TH"]), { text: "0 play TH", movesSinceProgress: 5 });
    expect([step.pile, step.burned.at(-1), step.turn, step.movesSinceProgress, step.log(1)[0]]).toEqual([
      ["4S"],
      "TH",
      1,
      0,
      "test: TH left the game",
    ]);
  });

  test("takeUp moves face-up cards into the hand, where they are known", () => {
    const step = acted(({ takeUp }) => takeUp(1, ["QC"]));
    expect(step.players[1]).toMatchObject({
      hand: ["7C", "8C", "QC"],
      known: ["8C", "QC"],
      faceUp: ["JC", null, null],
    });
    expect(step.log(null)[0]).toBe("test: Seat 1 took QC in hand");
  });

  test("reverse and skip work as the effects do, and so not after a burn", () => {
    const both = ({ reverse, skip, seatAfter, emit }) => {
      reverse();
      skip(1);
      emit(seatAfter(0));
    };
    expect(acted(both).log(0)).toEqual([
      "test: 2",
      "Play turned anticlockwise",
      "Seat 2 got skipped",
      "Seat 1 to play",
    ]);
    expect(acted(both, { text: "0 play TH" })).toMatchObject({ direction: 1, turn: 0 });
    expect(acted(({ skip }) => skip(99)).turn).toBe(0);
  });

  test.each([
    [({ give }) => give(1, 2, ["9D"]), "not in the hand of seat 1"],
    [({ give }) => give(1, 2, ["7C", "7C"]), "not in the hand"],
    [({ give }) => give(1, 2, "7C"), "must be a list"],
    [({ give }) => give(1, 3, []), "seat for give"],
    [({ swapHands }) => swapHands(0), "seat for swapHands"],
    [({ discard }) => discard(["6H"]), "not in the pile"],
    [({ takeUp }) => takeUp(1, ["7C"]), "not face up"],
    [({ skip }) => skip(-1), "count for skip"],
  ])("a bad action is a coded error: %#", (act, message) =>
    expectError(() => acted(act), "invalid-options", message),
  );

  test("a refused action leaves the state as it was", () => {
    const game = plugged(palace, {
      afterMove(_state, _move, { swapHands, discard }) {
        swapHands(0, 1);
        discard(["AS"]);
      },
    });
    const state = withHands(game, ["5H 6H", "7H"]);
    const before = JSON.stringify([state, game.legalMoves(state)]);
    expectError(() => game.applyMove(state, moveOf(game, "0 play 5H")), "invalid-options");
    expect(JSON.stringify([state, game.legalMoves(state)])).toBe(before);
  });

  test("a hand may not be left empty before the first play", () => {
    const game = plugged(palace, {
      afterMove: ({ players }, _move, { give }) => give(0, 1, players[0].hand),
    });
    const start = game.deal({ players: 4, seed: 1, rules: { handSize: 3, tableSize: 5 } });
    const next = game.applyMove(start, game.legalMoves(start)[0]);
    expectError(() => game.applyMove(next, game.legalMoves(next)[0]), "invalid-options", "without a hand");
  });
});

test("in Kings Corner a hand that is given away goes out, and a king's charge stays with its seat", () => {
  const game = plugged(kingsCorner, {
    afterMove: ({ players }, _move, { give }) => give(0, 1, players[0].hand),
  });
  const state = game.applyMove(
    withHands(game, ["KH 5H", "6H"], { stock: ["7H"], rules: { kings: "penalty" } }),
    moveOf(game, "0 endTurn"),
  );
  expect(state).toMatchObject({
    ending: "out",
    players: [
      { hand: [], lateKings: [], penalty: 3 },
      { hand: ["6H", "KH", "5H"], lateKings: [] },
    ],
  });
  expect(game.score(game.parseState(JSON.stringify(state))).winners).toEqual([0]);
});
