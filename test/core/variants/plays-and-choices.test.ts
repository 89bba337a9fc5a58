import { kingsCorner, palace } from "cardshed";
import { describe, expect, test } from "vitest";
import { after, expectError, listed, moveOf, withHands } from "../../support/games";
import { plugged } from "../../support/variants";

const codeOf = (game, state, text) => game.checkMove(state, moveOf(game, text)).code;

describe("plays", () => {
  const offering = (sets, more = {}) =>
    plugged(palace, { plays: ({ viewer }) => sets[viewer] ?? [], ...more });
  const players = [
    { hand: ["3C", "4C"] },
    { hand: ["5C", "6C"] },
    { hand: ["8H", "KS", "3D"], faceUp: ["9H"] },
  ];
  const position = { players, pile: ["AC"], rules: { specials: { 8: ["skip"], K: ["reverse"] } } };

  test("a set is listed after the moves of those who must act, and only its own seat's view shows it", () => {
    const game = offering({ 2: [["KS", "9H", "8H"]], 1: [["6C"]] });
    const state = game.fromPosition(position);
    expect(game.legalMoves(state).map((move) => `${move.player} ${game.formatMove(move)}`)).toEqual([
      "0 pickUp",
      "1 play 6C",
      "2 play KS 9H 8H",
    ]);
    expect([
      game.toAct(state),
      listed(game, game.viewFor(state, 2)),
      listed(game, game.viewFor(state, null)),
    ]).toEqual([[0], ["play KS 9H 8H"], []]);
    expect(game.simulate(state).moves(1)).toEqual([moveOf(game, "1 play 6C")]);
    expect(["2 play 3D", "2 pickUp", "2 play QD"].map((text) => codeOf(game, state, text))).toEqual(
      Array(3).fill("not-your-turn"),
    );
  });

  test("it need not fit, lands in the hook's order, has its last card's effects, and takes the turn", () => {
    const game = offering({ 2: [["KS", "9H", "8H"]] });
    const state = game.fromPosition(position);
    const move = moveOf(game, "2 play 8H 9H KS");
    const step = game.step(state, move);
    expect(step.state).toMatchObject({ pile: ["AC", "KS", "9H", "8H"], direction: 1, turn: 1 });
    expect(step.events.map(game.formatEvent)).toEqual([
      "Seat 2 jumped in",
      "Seat 2 played KS",
      "Seat 2 played 9H from the table",
      "Seat 2 played 8H",
      "Seat 0 got skipped",
      "Seat 1 to play",
    ]);
    const simulation = game.simulate(state);
    simulation.play(move);
    expect(simulation.peek()).toEqual(step.state);
  });

  test("on turn it counts as a play, is listed once, and is subject to allow", () => {
    const sets = {
      0: [
        ["4C", "3C"],
        ["3C", "4C"],
      ],
      1: [["6C"]],
    };
    const game = offering(sets);
    expect([
      listed(game, game.viewFor(game.fromPosition(position), 0)),
      codeOf(game, game.fromPosition(position), "0 pickUp"),
    ]).toEqual([["play 4C 3C"], "must-play"]);
    const strict = offering(sets, { allow: (_view, { type }) => type !== "play" || "No" });
    const state = strict.fromPosition(position);
    expect([listed(strict, state), codeOf(strict, state, "1 play 6C")]).toEqual([["pickUp"], "forbidden"]);
  });

  test.each([[[["AS"]]], [[["3C", "3C"]]], [[[]]], [["3C"]], ["3C"], [[[undefined]]]])(
    "%j is a coded error",
    (sets) => {
      const game = offering({ 0: sets });
      expectError(
        () => game.legalMoves(game.fromPosition(position)),
        "invalid-options",
        "test.plays must return",
      );
    },
  );

  test("Kings Corner has no such hook", () => {
    expectError(() => plugged(kingsCorner, { plays: () => [] }), "invalid-options", "test.plays is unknown");
  });
});

describe.each([
  [palace, "play 5H", "play 6H"],
  [kingsCorner, "play 5H N", "endTurn"],
])("choices %#", (plain, text, other) => {
  const hooks = {
    choices: (_view, move) => (plain.formatMove(move) === text ? ["2", "King", "10h"] : []),
    allow: (_view, { choice }) => choice !== "10h" || "Not that one",
    afterMove: (_state, { choice = null }, { emit }) => emit(choice),
  };
  const game = plugged(plain, hooks);
  const state = withHands(game, ["5H 6H", "7H"]);

  test("a move is listed once for each choice that is allowed, and reads back", () => {
    const moves = game.legalMoves(state).filter((move) => game.formatMove(move).startsWith(text));
    expect(moves.map(game.formatMove)).toEqual([`${text} choose 2`, `${text} choose King`]);
    expect(moves.map((move) => game.parseMove(game.formatMove(move), 0))).toEqual(moves);
    expect(game.parseMove(`${text} CHOOSE 10h `, 0).choice).toBe("10h");
  });

  test("the hook is told the choice, in the hook's own case", () => {
    expect(game.step(state, moveOf(game, `0 ${text} choose king`)).events[1].detail).toBe("King");
  });

  test("a missing, wrong or needless choice is refused", () => {
    const tried = [text, `${text} choose 3`, `${other} choose 2`, `${text} choose 10h`];
    expect(tried.map((said) => game.checkMove(state, moveOf(game, `0 ${said}`)).reason.kind)).toEqual([
      "choice-needed",
      "choice-needed",
      "nothing-to-choose",
      "variant-veto",
    ]);
    expect([
      codeOf(game, state, `0 ${text}`),
      game.checkMove(state, { ...moveOf(game, `0 ${text}`), choice: 2 }).code,
    ]).toEqual(["not-available", "malformed-move"]);
  });

  test("a game without the hook drops a choice, as it does any field that moves lack", () => {
    const move = moveOf(plain, `0 ${text}`);
    expect(plain.checkMove(withHands(plain, ["5H 6H", "7H"]), { ...move, choice: {} })).toEqual({
      ok: true,
      move,
    });
  });

  test("two variants may not offer choices for one move, and a choice is one word", () => {
    const twice = game.withVariants({ name: "second", choices: hooks.choices });
    expectError(
      () => twice.legalMoves(withHands(twice, ["5H 6H", "7H"])),
      "invalid-options",
      "test and second both",
    );
    const wordy = plugged(plain, { choices: () => ["two words"] });
    expectError(() => wordy.legalMoves(withHands(wordy, ["5H 6H", "7H"])), "invalid-options", "short words");
  });
});

test("places changes only a finished game, and must give real places", () => {
  const finish = (places) => {
    const game = plugged(kingsCorner, { places });
    const start = withHands(game, ["5H", "6H", "7H 8H"]);
    const end = after(game, start, "0 play 5H N");
    return [game.score(start).places, game.score(end).winners, game.score(game.viewFor(end, 1)).places];
  };
  expect(finish((_state, usual) => [...usual].reverse())).toEqual([[1, 1, 3], [2], [3, 2, 1]]);
  for (const wrong of [
    [2, 2, 3],
    [1, 2],
    [1, 2, 4],
    [1, 1.5, 2],
  ])
    expectError(() => finish(() => wrong), "invalid-options", "test.places must return");
});
