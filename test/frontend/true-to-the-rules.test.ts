// What a screen is told about a game must be true of the game as it is played, variants and all.
import {
  applyMove,
  createFormatter,
  describeOptions,
  describeRules,
  frames,
  kingsCorner,
  legalMoves,
  palace,
  RANKS,
  score,
  select,
} from "cardshed";
import { gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import {
  after,
  cases,
  expectError,
  forAll,
  GAMES,
  moveOf,
  sample,
  viaJson,
  walk,
  withHands,
} from "../support/games";
import { anyValue } from "../support/options";
import { SHIPPED, variantTrials } from "../support/shipped";

const names = ["You", "West", "North"];

test.each(SHIPPED)("the three top-level functions take a state or a view under $name", ({ game, rules }) => {
  const state = game.deal({ players: 4, rules, seed: 1 });
  const [move] = game.legalMoves(state);
  for (const given of [state, viaJson(state)]) {
    expect(legalMoves(given)).toEqual(game.legalMoves(state));
    expect(applyMove(given, move)).toEqual(game.applyMove(state, move));
    expect(score(given)).toEqual(game.score(state));
  }
  const view = viaJson(game.viewFor(state, move.player));
  expect([legalMoves(view), score(view)]).toEqual([game.legalMoves(view), game.score(view)]);
});

describe.each(GAMES)("$id", (game) => {
  test("a resignation is an entry like a move, with its own event and ending", () => {
    const state = withHands(game, ["4C 5C", "6C"]);
    const resign = game.parseMove("resign", 0);
    const { state: ended, events } = game.step(state, resign);
    expect([resign, game.formatMove(resign)]).toEqual([{ type: "resign", player: 0 }, "resign"]);
    expect(events[0]).toEqual({ type: "resigned", player: 0, cards: ["4C", "5C"] });
    expect(events.map(({ type }) => type)).not.toContain("wentOut");
    expect(score(applyMove(state, resign))).toMatchObject({ ending: "resigned", winners: [1] });
    expect(game.applyMove(state, resign)).toEqual(ended);
    expect(game.legalMoves(state)).not.toContainEqual(resign);
  });

  test("fromPosition reads cards as people write them", () => {
    const { players } = game.fromPosition({ players: [{ hand: ["10H", "q♠"] }, { hand: ["7d"] }] });
    expect(players.map(({ hand }) => hand)).toEqual([["TH", "QS"], ["7D"]]);
    expect(() => withHands(game, ["11H", "7D"])).toThrow("11H");
  });

  test.each([["the defaults", {}], ...Object.entries(game.presets)])(
    "a change to any one field of a form for %s takes effect",
    (_, rules) => {
      const formOf = (given) =>
        Object.fromEntries(describeOptions(game, { rules: given }).map(({ name, value }) => [name, value]));
      const sorted = (value) => (Array.isArray(value) ? [...value].sort() : value);
      const form = formOf(rules);
      for (const option of describeOptions(game, { rules })) {
        if (option.type === "effects") {
          for (const effects of [[], ...option.values.map((effect) => [effect])])
            for (const rank of ["2", "7"])
              expect(
                formOf({ ...form, specials: { ...form.specials, [rank]: effects } }).specials[rank],
              ).toEqual(effects);
          continue;
        }
        for (const value of sample(anyValue(option), 4)) {
          const changed = formOf({ ...form, [option.name]: value });
          expect({ ...changed, [option.name]: sorted(changed[option.name]) }).toEqual({
            ...form,
            [option.name]: sorted(value),
          });
        }
      }
    },
  );
});

describe("the rules as described", () => {
  test("scoring does not apply under chips, and is not explained", () => {
    const game = gameWith(kingsCorner, { chips: true });
    const applies = (played) => describeOptions(played).find(({ name }) => name === "scoring").applies;
    expect([applies(kingsCorner), applies(game)]).toEqual([true, false]);
    expect(describeRules(game).join(" ")).not.toContain("cost points");
  });

  test.each(["attack", "bottomToTop"])(
    "a joker under %s is not said to be see-through or to reverse",
    (name) => {
      const text = describeRules(gameWith(palace, { [name]: true }), { jokers: 2 }).join(" ");
      expect(text).toContain("A joker goes on anything.");
      expect(text).not.toMatch(/see-through|reverses|loses any other effect/);
    },
  );

  test.each([
    [{ burnPasses: true }, "whoever burned it plays again"],
    [{ strictlyHigher: true }, "as high as the top card"],
    [{ largestSet: { count: 1 } }, "or a set of one rank"],
    [{ strictlyLower: true }, "the same rank or lower"],
    [{ faceUpStarts: true }, "holds the lowest card"],
    [{ takeUpFaceUp: true }, "play your face-up cards"],
  ])("%j removes the sentence that it contradicts", (variants, words) => {
    const rules = { sevenForcesLower: true };
    expect(describeRules(palace, rules).join(" ")).toContain(words);
    expect(describeRules(gameWith(palace, variants), rules).join(" ")).not.toContain(words);
  });
});

describe("ranksThatFit", () => {
  test("follows a forced opening", () => {
    const state = palace.deal({ players: 2, seed: 1, rules: { opening: "lowest", setup: "none" } });
    const [{ cards }] = palace.legalMoves(state);
    expect(palace.situation(state, state.turn).ranksThatFit).toEqual([cards[0][0]]);
  });

  test("follows a pending attack", () => {
    const game = gameWith(palace, { attack: { rank: "9", answers: ["3"] } });
    const state = after(game, withHands(game, ["9C 4C", "KD 3D"]), "0 play 9C");
    expect(game.situation(state, 1).ranksThatFit).toEqual(["3"]);
  });

  test("has the rank of every single card that can be played in turn, under any variants", () => {
    forAll(variantTrials(palace), cases(15, 150), (trial) => {
      const game = gameWith(palace, trial.variants);
      for (const { before: state } of walk(game, trial, 60)) {
        if (state.phase !== "play") continue;
        const { ranksThatFit } = game.situation(state, state.turn);
        const singles = game
          .legalMoves(state)
          .filter(({ player, cards }) => player === state.turn && cards?.length === 1);
        const playable = new Set(singles.map(({ cards }) => cards[0][0]));
        // `noLead` judges the whole hand, and a card may complete a set or follow a draw where it does not fit.
        const hasExceptions = trial.variants.noLead || trial.variants.layDrawnCard || state.rules.jumpIn;
        for (const [rank] of state.players[state.turn].hand)
          if (!hasExceptions) expect(ranksThatFit.includes(rank), rank).toBe(playable.has(rank));
        expect([...RANKS, "X"]).toEqual(expect.arrayContaining([...ranksThatFit]));
      }
    });
  });
});

test.each([
  [
    { attack: { rank: "9", answers: ["3"] } },
    ["9C 4C", "KD 3D"],
    ["0 play 9C", "1 play KD"],
    "You are under attack: answer with a 3, or pick up the pile",
  ],
  [
    { strictlyLower: true },
    ["7C 4C", "KD 3D"],
    ["0 play 7C", "1 play KD"],
    "KD does not fit on 7C: play lower than a 7",
  ],
  [
    { strictlyLower: true },
    ["7C 4C", "7D 3D"],
    ["0 play 7C", "1 play 7D"],
    '7D does not fit on 7C under the house rule "Strictly lower"',
  ],
  [
    { strictlyHigher: true },
    ["8C 4C", "5D 3D"],
    ["0 play 8C", "1 play 5D"],
    "5D does not fit on 8C: play higher than an 8",
  ],
  [
    { strictlyHigher: true },
    ["AC 4C", "5D"],
    ["0 play AC", "1 play 5D"],
    "5D does not fit on AC: no ordinary card is higher",
  ],
  [{ runs: true }, ["4C 5C 6C", "KD"], ["0 play 4C 5C"], "A run needs at least 3 cards"],
  [
    { chooseNext: true },
    ["QC 4C", "KD", "5D"],
    ["0 play QC choose 7"],
    "Who goes next? Choose West or North",
  ],
])("a refusal under %j names the right cause", (variants, hands, moves, message) => {
  const game = gameWith(palace, variants);
  const state = after(
    game,
    withHands(game, hands, { rules: { sevenForcesLower: true } }),
    ...moves.slice(0, -1),
  );
  expect(createFormatter(game, { names }).refusal(game.checkMove(state, moveOf(game, moves.at(-1))))).toBe(
    message,
  );
});

test("a refusal on a lone joker does not ask for a higher card", () => {
  const game = gameWith(palace, { loneTransparent: true });
  const state = withHands(game, ["AC", "5D"], { pile: ["XR"], rules: { jokers: 1 } });
  expect(game.checkMove(state, moveOf(game, "0 play AC")).message).toBe(
    "AC does not fit on XR: no ordinary card is higher",
  );
});

test("with two decks, the last frame after arranging holds the hand in the order of the new view", () => {
  let withTwins = 0;
  for (let seed = 0; seed < cases(25, 100); seed++) {
    const state = palace.deal({ players: 2, seed, rules: { decks: 2, handSize: 5 } });
    const view = palace.viewFor(state, 0);
    if (new Set([...view.hand, ...view.players[0].faceUp]).size === 8) continue;
    withTwins++;
    for (const move of palace.legalMoves(view)) {
      const { state: next, events } = palace.step(state, move);
      const { layout } = frames(view, palace.eventsFor(events, 0)).at(-1) ?? {};
      // No frame is made when no card moves.
      if (layout) expect(layout.players[0].hand).toEqual(palace.viewFor(next, 0).hand);
    }
  }
  expect(withTwins).toBeGreaterThan(0);
});

describe("select", () => {
  const game = gameWith(palace, { chooseNext: true });
  const picking = (hands, picks) => select(game, game.viewFor(withHands(game, hands), 0), picks, { names });

  test("gives the question and its labels once only the choice is missing", () => {
    const hands = ["QC 4C", "KD", "5D"];
    expect(picking(hands, []).question).toBeUndefined();
    expect(picking(hands, [{ card: "QC" }])).toMatchObject({
      moves: [],
      question: {
        question: "Who goes next?",
        choices: [
          { choice: "1", label: "West" },
          { choice: "2", label: "North" },
        ],
      },
    });
    expect(picking(hands, [{ card: "QC" }, { choice: "2" }])).toEqual({
      next: [],
      moves: [moveOf(game, "0 play QC choose 2")],
    });
  });

  test("does not ask a question that has one answer", () => {
    expect(picking(["QC 4C", "KD"], [{ card: "QC" }])).toEqual({
      next: [],
      moves: [moveOf(game, "0 play QC choose 1")],
    });
  });
});

test("a number is not accepted in place of options", () => {
  expectError(() => createFormatter(palace, 0), "invalid-options");
  expectError(() => describeRules(palace, {}, 0), "invalid-options");
});
