import {
  checkRules,
  describeOptions,
  describePresets,
  describeRules,
  kingsCorner,
  mergeRules,
  palace,
} from "cardshed";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { partsOf } from "../../src/core/parts";
import { cases, expectError, forAll, GAMES, thrownBy, trials, viaJson, walk } from "../support/games";
import { codeIn, expectOptionRows, readPage, rowsUnder } from "../support/manual";

describe.each(GAMES)("$id", (game) => {
  const options = describeOptions(game);
  const accepts = (rules) => checkRules(game, { players: 2, rules }).ok;

  test("every option is described as JSON, with the default and the range that deal has", () => {
    const { rules } = game.deal({ players: 2 });
    expect(viaJson(options)).toStrictEqual(options);
    expect(Object.fromEntries(options.map((option) => [option.name, option.default]))).toEqual(rules);
    for (const { name, type, min, max, nullable, values, label, description } of options) {
      expect([label.length > 3, description.endsWith(".")]).toEqual([true, true]);
      if (type === "integer") {
        const tried = [min - 1, min, max ?? 1000, max + 1, null];
        expect(
          tried.map((value) => accepts({ [name]: value })),
          name,
        ).toEqual([false, true, true, false, nullable === true]);
      }
      if (type === "choice")
        expect([...values, "other"].map((value) => accepts({ [name]: value }))).toEqual([
          ...values.map(() => true),
          false,
        ]);
    }
  });

  test("the docs' tables agree with the options and presets", () => {
    const page = readPage(game.id);
    // A shorthand is an option that no form lists.
    const shorthands = Object.entries(partsOf(game).engine.options)
      .filter(([name]) => !options.some((option) => option.name === name))
      .map(([name, option]) => ({ name, ...option }));
    expectOptionRows(rowsUnder("option", page), [...options, ...shorthands]);

    const presets = rowsUnder("preset", page);
    expect([...presets.keys()]).toEqual(Object.keys(game.presets));
    for (const { name, rules } of describePresets(game)) {
      const named = Object.entries(rules).map(([option, value]) =>
        value === true || option === "specials" ? option : `${option}: ${JSON.stringify(value)}`,
      );
      expect(codeIn(presets.get(name)[0]), name).toEqual(named);
    }
  });

  test("a form's values give the same rules again, with a label for each value", () => {
    const check = (rules) => {
      const fields = describeOptions(game, { rules });
      const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
      expect(checkRules(game, { rules: values })).toEqual(checkRules(game, { rules }));
      expect(
        fields.flatMap(({ values = [], valueLabels }) => values.filter((value) => !valueLabels[value])),
      ).toEqual([]);
    };
    for (const rules of Object.values(game.presets)) check(rules);
    forAll(trials(game), cases(6, 60), ({ deal }) => check(deal.rules));
  });

  test("an option that does not apply changes no game", () => {
    let idle = 0;
    forAll(trials(game), cases(6, 50), (trial) => {
      const played = (rules) =>
        [...walk(game, { ...trial, deal: { ...trial.deal, rules } }, 120)].map(({ move, after }) => [
          move,
          game.score(after),
        ]);
      const usual = played(trial.deal.rules);
      for (const { name, type, value, values, min, applies } of describeOptions(game, {
        rules: trial.deal.rules,
      })) {
        if (applies) continue;
        idle++;
        const other = {
          boolean: !value,
          integer: min + Number(value === min),
          ranks: values,
          choice: values?.find((one) => one !== value),
        }[type];
        expect(played({ ...trial.deal.rules, [name]: other }), name).toEqual(usual);
      }
    });
    expect(idle).toBeGreaterThan(cases(0, 5));
  });

  test("a number is not accepted in place of options", () => {
    for (const described of [describeOptions, describePresets])
      expectError(() => described(game, 0), "invalid-options", "options");
  });

  test("checkRules resolves what deal accepts, and knows how many can play", () => {
    forAll(trials(game), cases(12, 120), ({ deal: { players, rules } }) => {
      const check = checkRules(game, { players, rules });
      expect(check.rules).toEqual(game.deal({ players, rules, seed: 1 }).rules);
      expect(game.deal({ players: check.maxPlayers, rules, seed: 1 }).players).toHaveLength(check.maxPlayers);
      const more = { players: check.maxPlayers + 1, rules };
      expect([
        thrownBy(() => game.deal(more)).path,
        checkRules(game, more).issues.map(({ path }) => path),
      ]).toEqual(["options.players", ["players"]]);
    });
  });

  test("checkRules never throws, and agrees with deal on any value of any option", () => {
    const names = fc.constantFrom("nope", ...options.map(({ name }) => name));
    forAll(
      fc.tuple(names, fc.anything({ withBigInt: true, withMap: true })),
      cases(100, 800),
      ([name, value]) => {
        const settings = { players: 2, rules: { [name]: value } };
        if (checkRules(game, settings).ok) game.deal(settings);
        else expect(thrownBy(() => game.deal(settings)).code).toBe("invalid-options");
      },
    );
    for (const junk of [
      null,
      { rules: [] },
      { rules: null },
      { rules: new Map() },
      {
        get rules() {
          throw new Error("read");
        },
      },
    ]) {
      expect(checkRules(game, junk).issues).toHaveLength(1);
    }
  });

  test("each preset has a line, and a change to any option changes the sentences", () => {
    expect(
      Object.fromEntries(
        describePresets(game)
          .filter(({ description }) => description.length > 20)
          .map(({ name, rules }) => [name, rules]),
      ),
    ).toEqual(game.presets);
    const base = game === palace ? { specials: { 9: ["lower"] } } : { kings: "penalty" };
    const usual = describeRules(game, base).join();
    for (const { name, type, min, max, values, default: value } of options) {
      const other = {
        boolean: true,
        integer: value === min ? max : min,
        choice: values?.at(-1),
        ranks: ["J"],
        effects: { J: ["skip"] },
      }[type];
      const text = describeRules(game, { ...base, [name]: other === value ? false : other }).join();
      // The cards on the table show these.
      if (!["decks", "tableSize", game === palace ? "" : "handSize"].includes(name))
        expect(text, name).not.toBe(usual);
      expect(text).not.toMatch(/undefined|false|null|\.\./);
    }
  });
});

test("checkRules gives every fault with its field, in words for a player", () => {
  expect(
    checkRules(palace, { players: 6, rules: { burnCount: 9, specials: { 7: ["up"] }, colour: "red" } })
      .issues,
  ).toEqual([
    { path: "rules.burnCount", message: "Cards that burn must be a whole number from 3 to 8, not 9" },
    { path: "rules.specials.7.0", message: expect.stringMatching(/^Special cards: 7 must be "wild" or/) },
    { path: "rules.colour", message: 'There is no option "colour"' },
    { path: "players", message: '6 players need 54 cards, but the pack has 52: set "Decks" to 2' },
  ]);
});

test("the rules are told in full", () => {
  const palaceHelp = describeRules(palace, palace.presets.backpacker).join(" ");
  for (const part of [
    "swap",
    "a set of one rank",
    "pick up the pile",
    "A 7 must be followed by the same rank or lower, and never by a 10.",
    "An 8 skips",
    "4 cards of one rank",
  ])
    expect(palaceHelp).toContain(part);
  const cornerHelp = describeRules(kingsCorner).join(" ");
  for (const part of ["whole side pile", "empty side", "10 for a king and 1 for any other card"])
    expect(cornerHelp).toContain(part);
});

test("mergeRules puts later over earlier, and specials rank by rank", () => {
  const merged = mergeRules(palace.presets.backpacker, undefined, {
    specials: { 8: [], 9: ["reverse"] },
    playOn: false,
    blockedByLower: undefined,
  });
  expect(merged).toEqual({
    specials: { 3: ["wild", "transparent"], 7: ["lower"], 8: [], 9: ["reverse"] },
    blockedByLower: ["T"],
    playOn: false,
  });
  const sevens = (...rules) => checkRules(palace, { rules: mergeRules(...rules) }).rules.specials[7];
  expect([
    sevens({ sevenForcesLower: true }, { specials: { 7: [] } }),
    sevens({ specials: { 7: ["skip"] } }, { sevenForcesLower: true }),
  ]).toEqual([[], ["lower", "skip"]]);
  expectError(() => mergeRules({}, []), "invalid-options", "rules.1");
});

test("the rules name the lowest rank that the pack has, and no table cards where there are none", () => {
  const told = (rules) => describeRules(palace, rules).join(" ");
  expect(told({ withoutRanks: ["3", "4"] })).toContain("from the 5 up");
  expect(told({ ...palace.presets.backpacker, starterSkipsWild: true })).toContain("from the 4 up");
  expect(told({ tableSize: 0, takeFaceUp: true, joinFaceUp: true })).not.toMatch(/face.(up|down)/);
});

test("an empty number field is told its range, and nothing that its player never typed", () => {
  for (const handSize of [null, "", Number.NaN])
    expect(checkRules(palace, { rules: { handSize } }).issues[0].message).toBe(
      "Cards in hand must be a whole number from 1 to 9",
    );
});

test("a catalogue words settings and help, and English fills its gaps", () => {
  const messages = {
    options: { handSize: { label: "Handkarten" }, setup: { values: { swap: "Tauschen" } } },
    groups: { deal: "Geben" },
    ranks: { Q: "Dame" },
    presets: { pagat: { description: "Von pagat.com" } },
    rules: { starter: ({ lowest }) => `Ab ${lowest}` },
    problems: {
      "bad-value": ({ label, max }) => `${label} bis ${max}`,
      "too-few-cards": ({ changes }) => changes[0].label,
      unreadable: "Unlesbar",
    },
  };
  const field = (name) => describeOptions(palace, { messages }).find((option) => option.name === name);
  expect(field("handSize")).toMatchObject({
    label: "Handkarten",
    groupLabel: "Geben",
    description: expect.stringContaining("dealt"),
  });
  expect([
    field("setup").valueLabels.swap,
    field("specials").valueLabels.Q,
    field("withoutRanks").valueLabels.K,
  ]).toEqual(["Tauschen", "Dame", "King"]);
  expect(describePresets(palace, { messages })[0]).toMatchObject({
    label: "Pagat",
    description: "Von pagat.com",
  });
  expect(describeRules(palace, {}, { messages })).toContain("Ab 3");
  const said = (settings) => checkRules(palace, settings, { messages }).issues[0].message;
  expect([{ rules: { handSize: 10 } }, { players: 6 }, null].map(said)).toEqual([
    "Handkarten bis 9",
    "Decks",
    "Unlesbar",
  ]);
  expectError(
    () => describePresets(palace, { messages: { presets: { pagat: 3 } } }),
    "invalid-options",
    "messages",
  );
});

test("with no table cards play starts at once, and with six the last slot can be flipped", () => {
  const bare = palace.deal({ players: 2, seed: 1, rules: { tableSize: 0 } });
  expect([bare.phase, bare.players[0].faceUp, palace.parseState(viaJson(bare))]).toEqual(["play", [], bare]);
  const faceDown = [null, null, null, null, null, "4D"];
  const six = palace.fromPosition({ players: [{ faceDown }, { hand: ["5C"] }], rules: { tableSize: 6 } });
  expect(palace.applyMove(six, palace.parseMove("flip 5", 0)).out).toEqual([0]);
});
