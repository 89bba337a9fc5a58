// The hooks by which users' own variants work together.
import { checkRules, describeRules, kingsCorner, palace } from "cardshed";
import { describeChoice } from "cardshed/variants";
import { expect, test } from "vitest";
import { declaredJoker } from "../../released/1.1.0/variants/declared-joker";
import { nineSwapsHands } from "../../released/1.1.0/variants/nine-swaps-hands";
import { after, expectError, listed, moveOf, withHands } from "../../support/games";
import { plugged } from "../../support/variants";

const hands = ["XR 9H 4D", "5C 6C", "7C"];
const table = { pile: ["3D"], rules: { jokers: 2 } };

test("a variant that offers choices sees only its own, and one that offers none sees all", () => {
  const seen = [];
  const watcher = { name: "watcher", afterMove: (_state, { choice }) => void seen.push(choice) };
  const game = palace.withVariants(declaredJoker, nineSwapsHands, watcher);
  const state = withHands(game, hands, table);
  const move = moveOf(game, "0 play XR choose 2");
  const simulation = game.simulate(state);
  simulation.play(move);
  for (const { players } of [game.applyMove(state, move), simulation.peek()])
    expect(players[2].hand).toEqual(["7C"]);
  expect(seen).toEqual(["2", "2"]);
  expect(describeChoice(game, state, move)).toMatchObject({ question: "declared-joker" });
});

test("played lacks the cards whose effects an earlier variant ended", () => {
  const seen = [];
  const game = palace.withVariants(
    { name: "first", afterMove: (_state, _move, { pickUp }) => pickUp(1) },
    { name: "second", afterMove: (_state, _move, { played }) => void seen.push(played) },
  );
  after(game, withHands(game, hands, table), "0 play 4D");
  expect(seen).toEqual([[]]);
});

test("every hook that gets the combined answers gets those of all variants", () => {
  const answers = new Set();
  const note = (hook, { fits, hasEffect }) =>
    void answers.add(`${hook} ${fits({ cards: ["AS"] })} ${hasEffect("5S")} ${hasEffect("6S")}`);
  const game = palace.withVariants(
    {
      name: "asks",
      plays: (_view, _data, combined) => note("plays", combined) ?? [],
      takesOver: (_view, _move, _data, combined) => note("takesOver", combined) ?? false,
      choices: (_view, _move, _data, combined) => note("choices", combined) ?? [],
      allow: (_view, _move, _data, combined) => note("allow", combined) ?? true,
      afterMove: (_state, _move, actions) => note("afterMove", actions),
      afterDraw: (_state, _move, actions) => note("afterDraw", actions),
    },
    {
      name: "no-aces",
      fits: ({ cards }, usual) => usual && cards[0][0] !== "A",
      hasEffect: (card) => card[0] === "5",
    },
  );
  after(game, withHands(game, hands, table), "0 play 4D");
  expect([...answers]).toEqual(
    ["plays", "takesOver", "choices", "allow", "afterMove", "afterDraw"].map(
      (hook) => `${hook} false true false`,
    ),
  );
});

test("a ban on picking up is lifted if it would leave no move", () => {
  const game = plugged(palace, { mayPickUp: () => false });
  expect(listed(game, withHands(game, ["4D", "5C"], { pile: ["KD"] }))).toEqual(["pickUp"]);
  expect(
    listed(game, withHands(game, ["AD", "5C"], { pile: ["KD"], rules: { pickUpAnyTime: true } })),
  ).toEqual(["play AD"]);
});

test("a variant with no words of its own is named and logged without JSON or camelCase", () => {
  const game = palace.withVariants({
    name: "houseRule",
    suits: ({ players }) => players < 4,
    allow: (_view, { cards }) => cards?.[0] !== "9H",
    afterMove: (_state, _move, { emit }) => [{ toSeat: 2, cards: ["4D", "5D"] }, null].forEach(emit),
  });
  const state = withHands(game, hands, table);
  expect(game.step(state, moveOf(game, "0 play 4D")).events.slice(1, 3).map(game.formatEvent)).toEqual([
    "house rule: to seat 2, cards 4D 5D",
    "house rule",
  ]);
  expect(game.checkMove(state, moveOf(game, "0 play 9H")).message).toBe("house rule forbids that move");
  expect(checkRules(game, { players: 4 }).issues[0].message).toBe("house rule: It does not suit this table");
  expect(describeRules(game)).toEqual(describeRules(palace));
});

test.each([
  [{ suits: () => 1 }, "suits must return true or a reason"],
  [{ countsAs: () => [] }, "countsAs must return a card for each"],
  [{ starter: () => 9 }, "starter must return a seat"],
  [{ plays: () => [], outOfTurn: () => [9] }, "outOfTurn must return a list of seats"],
  [{ mayPickUp: () => "yes" }, "mayPickUp must return true or false"],
  [{ afterMove: (_state, _move, { fits }) => fits("4D") }, "fits takes an object"],
  [{ afterMove: (_state, _move, { fits }) => fits({ cards: [] }) }, "The cards for fits"],
  [{ afterMove: (_state, _move, { dropEffects }) => dropEffects(["XB"]) }, "dropEffects names"],
  [{ settings: 3 }, "settings must be an object or true"],
  [{ text: "words" }, "text must be an object"],
  [{ text: { lable: "x" } }, "text.lable is unknown"],
  [{ text: { label: () => "x" } }, "text.label must be text"],
])("a hook's mistake is named: %#", (hooks, message) => {
  const play = () => {
    const game = plugged(palace, hooks);
    let state = game.deal({ players: 2, seed: 1, rules: { setup: "none" } });
    for (let i = 0; i < 2; i++) state = game.applyMove(state, game.legalMoves(state)[0]);
  };
  expectError(play, "invalid-options", message);
});

test("Kings Corner has none of Palace's hooks, and checks what fits is asked", () => {
  for (const hook of ["plays", "countsAs", "outOfTurn", "mayPickUp", "starter"])
    expectError(() => plugged(kingsCorner, { [hook]: () => [] }), "invalid-options", `${hook} is unknown`);
  const game = plugged(kingsCorner, {
    afterDraw: (_state, _move, { fits }) => fits({ card: "KD", to: "up" }),
  });
  expectError(
    () => after(game, game.deal({ players: 2 }), "0 endTurn"),
    "invalid-options",
    "The spot for fits",
  );
});
