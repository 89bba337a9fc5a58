import { checkRules, describeRules, kingsCorner, palace } from "cardshed";
import { describeVariants, gameFor, gameWith } from "cardshed/variants";
import { expect, test } from "vitest";
import { chips } from "../released/1.1.0/variants/chips";
import { expectError, GAMES, thrownBy, viaJson } from "../support/games";
import { SHIPPED } from "../support/shipped";

const deal = { players: 4, seed: 1, rules: { jokers: 2 } };

test("the order of keys and of ranks, defaults spelt out and variants left out make no difference", () => {
  const one = gameWith(palace, { attack: { answers: ["3", "2"] }, runs: true });
  const other = gameWith(palace, {
    runs: { shortest: 3 },
    invert: false,
    attack: { answers: ["2", "3", "3"], rank: "X" },
  });
  expect(JSON.stringify(other.deal(deal))).toBe(JSON.stringify(one.deal(deal)));
  expect(gameWith(palace, { runs: false })).toBe(palace);
});

test.each([
  [{ atack: true }, "variants.atack"],
  [{ chips: true }, "variants.chips"],
  [{ attack: "yes" }, "variants.attack"],
  [{ attack: null }, "variants.attack"],
  [{ attack: { victim: "all" } }, "variants.attack.victim"],
  [{ attack: { answers: ["1"] } }, "variants.attack.answers.0"],
  [{ runs: { shortest: 6 } }, "variants.runs.shortest"],
  [{ equalSkips: { count: 1 } }, "variants.equalSkips.count"],
  [{ attack: true, declaredWild: true }, "variants.declaredWild.rank"],
  [{ swapHands: true, chooseNext: { rank: "9" } }, "variants.chooseNext.rank"],
  ["runs", "variants"],
  [["runs"], "variants"],
])("%j is refused at %s", (chosen, path) => {
  expect(thrownBy(() => gameWith(palace, chosen))).toMatchObject({ code: "invalid-options", path });
});

test("two variants with one rank are refused in a player's words", () => {
  const both = { attack: true, declaredWild: true };
  expectError(
    () => gameWith(palace, both),
    "invalid-options",
    '"Attack card" and "Declared card" cannot both use the joker',
  );
  const messages = {
    variants: { attack: { label: "Angriff" } },
    problems: { "same-rank": ({ first, rank }) => first + rank },
  };
  expectError(() => gameWith(palace, both, { messages }), "invalid-options", "AngriffX");
});

test("a rank is not shared by adding variants one at a time either", () => {
  expectError(
    () => gameWith(gameWith(palace, { attack: true }), { bottomToTop: true }),
    "invalid-options",
    "Attack card",
  );
});

test("a state and a view open with their own settings, and with no others", () => {
  const game = gameWith(palace, { attack: { victim: "chosen" }, equalSkips: true });
  const state = game.deal(deal);
  expect(gameFor(viaJson(state)).parseState(viaJson(state))).toEqual(state);
  const view = viaJson(game.viewFor(state, 1));
  expect(gameFor(view).legalMoves(view)).toEqual(game.legalMoves(view));
  for (const given of [state, viaJson(state)]) {
    expectError(
      () => gameWith(palace, { attack: true, equalSkips: true }).legalMoves(given),
      "variant-mismatch",
      "chosen",
    );
    expectError(() => palace.legalMoves(given), "variant-mismatch");
  }
  expect(gameFor(kingsCorner.deal({ players: 2 }))).toBe(kingsCorner);
});

test("a store may reorder a state's keys", () => {
  const reversed = (value) =>
    value?.constructor === Object
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, part]) => [key, reversed(part)]),
        )
      : value;
  const state = gameWith(palace, { attack: true, invert: true }).deal(deal);
  const saved = reversed(viaJson(state));
  expect(gameFor(saved).parseState(saved)).toEqual(state);
});

test("a state saved under a user's copy of a variant opens with that copy alone", () => {
  const own = kingsCorner.withVariants(chips);
  const saved = viaJson(own.deal({ players: 2 }));
  expect(own.parseState(saved)).toEqual(saved);
  expectError(() => gameFor(saved), "variant-mismatch", "own");
  expectError(() => gameWith(kingsCorner, { chips: true }).parseState(saved), "variant-mismatch");
});

test("variants that are chosen in several calls keep their order", () => {
  const chained = gameWith(gameWith(palace, { attack: true }), { noSpecialFinish: true });
  expect(chained.deal(deal)).toEqual(gameWith(palace, { attack: true, noSpecialFinish: true }).deal(deal));
});

test("damaged data of any variant is refused as the state is opened", () => {
  const withData = SHIPPED.filter(
    ({ name, game, rules }) => name in game.deal({ players: 4, rules }).variantData,
  );
  expect(withData).toHaveLength(8);
  for (const { name, game, rules } of withData) {
    const saved = viaJson(game.deal({ players: 4, rules }));
    for (const data of ["x", 9, {}, [null], [["XR"]], { seat: 9, count: 1 }, { paid: [1], moved: true }]) {
      const error = thrownBy(() => game.parseState({ ...saved, variantData: { [name]: data } }));
      expect(error).toMatchObject({ code: "invalid-state", path: `state.variantData.${name}` });
    }
  }
});

test("gameFor refuses what is damaged", () => {
  const saved = viaJson(gameWith(palace, { runs: true }).deal(deal));
  for (const bad of [
    null,
    "text",
    {},
    { ...saved, variants: 1 },
    { ...saved, variantSettings: [] },
    { ...saved, variantSettings: { runs: { shortest: 9 } } },
  ])
    expectError(() => gameFor(bad), "invalid-state");
});

test("deal and checkRules refuse a table that a variant does not suit", () => {
  const partners = gameWith(kingsCorner, { partnerships: true });
  expect([2, 3, 4, 5, 6, undefined].map((players) => checkRules(partners, { players }).ok)).toEqual([
    false,
    false,
    true,
    false,
    true,
    true,
  ]);
  expect(checkRules(partners, { players: 3 }).issues).toEqual([
    { path: "players", message: "Partnerships: It takes an even number of players, four or more" },
  ]);
  expect(thrownBy(() => partners.deal({ players: 3 }))).toMatchObject({
    code: "invalid-options",
    path: "options.players",
  });

  const attack = gameWith(palace, { attack: true });
  expect(checkRules(attack, {}).issues).toEqual([
    { path: "rules", message: expect.stringContaining("no jokers") },
  ]);
  expectError(() => attack.deal({ players: 2 }), "invalid-options", "no jokers");
  expectError(
    () => gameWith(palace, { swapHands: true }).deal({ players: 2, rules: { withoutRanks: ["9"] } }),
    "invalid-options",
    "no 9s",
  );
});

test("all 31 are described, and a form's values give the same game", () => {
  expect(GAMES.map((game) => describeVariants(game).length)).toEqual([25, 6]);
  expect(GAMES.map((game) => describeVariants(game))).toEqual(
    GAMES.map((game) => viaJson(describeVariants(game))),
  );
  for (const { name, plain, game, rules } of SHIPPED) {
    const { settings } = describeVariants(plain).find((variant) => variant.name === name);
    const values = Object.fromEntries(settings.map((setting) => [setting.name, setting.value]));
    const options = { players: 4, seed: 1, rules };
    expect(gameWith(plain, { [name]: values }).deal(options)).toEqual(game.deal(options));
    const own = describeRules(game, rules).at(-1);
    expect(own, name).toMatch(/^[A-Z].*\.$/);
    expect(describeRules(plain, rules), name).not.toContain(own);
  }
  const runs = describeVariants(gameWith(palace, { runs: { shortest: 5 } })).find(
    ({ name }) => name === "runs",
  );
  expect(runs.settings).toMatchObject([{ name: "shortest", default: 3, value: 5, min: 2, max: 5 }]);
});
