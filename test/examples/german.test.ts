import {
  checkRules,
  createFormatter,
  describeOptions,
  describePresets,
  describeRules,
  kingsCorner,
  palace,
  RANKS,
  seededRandom,
} from "cardshed";
import { openTable, submit, TABLE_LIMITS } from "cardshed/table";
import { describeChoice, describeVariants, gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { kingsCornerInGerman } from "../../examples/german/kings-corner";
import { palaceInGerman } from "../../examples/german/palace";
import { cardInGerman } from "../../examples/german/words";
import { partsOf } from "../../src/core/parts";
import { HELP } from "../../src/frontend/help";
import { GROUP_LABELS } from "../../src/frontend/option-form";
import { TABLE_MESSAGES, refusal as tableRefusal } from "../../src/table/refusals";
import { probesFor } from "../../src/testing/probes";
import { shippedWith } from "../../src/variants/shipped";
import { moveOf, sample, thrownBy, trials, walk, withHands } from "../support/games";
import { refusalsAndEvents } from "../support/refusals";
import { anySettings, BUSY_RULES, namesOf } from "../support/shipped";

const keyed = (keys) => Object.fromEntries(keys.map((key) => [key, key]));
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** The path of each sentence, such as "options.setup.label". */
const pathsIn = (part, path = []) =>
  typeof part === "object"
    ? Object.entries(part).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))
    : part === undefined
      ? []
      : [path.join(".")];

/** A catalogue with each sentence replaced by what `change` gives for it and its path. */
const rewritten = (part, change, path = []) =>
  typeof part === "object"
    ? mapped(part, (inner, key) => rewritten(inner, change, [...path, key]))
    : change(part, path.join("."));

const settingsOf = (game, name) => sample(anySettings(game, [name]), 12);
const rulesOf = (game) => sample(trials(game), 60).map(({ deal }) => deal.rules);

/** The library's English tables, in the shape of a catalogue. */
function englishOf(game) {
  const { engine } = partsOf(game);
  const { forms, presets, sentencesFor } = HELP[game.id];
  const variantText = ({ label, description, settings = {} }, name) => {
    const made = settingsOf(game, name).map((chosen) => partsOf(gameWith(game, chosen)).hooks.variants[0]);
    const said = made.map(({ text, allow, suits }) => ({
      ...text,
      ...(allow && { veto: allow }),
      ...(suits && { unsuited: suits }),
    }));
    return Object.assign({ label, description, settings: mapped(settings, ({ words }) => words) }, ...said);
  };
  return {
    ...engine.messages,
    ...TABLE_MESSAGES,
    options: mapped(engine.labels, (label, name) => ({
      label,
      description: forms[name].description,
      values: forms[name].values,
    })),
    groups: GROUP_LABELS,
    ranks: keyed([...RANKS, "X"]),
    presets,
    rules: Object.fromEntries(rulesOf(game).flatMap((rules) => sentencesFor(engine.resolveRules(rules)))),
    problems: keyed([
      "bad-players",
      "bad-value",
      "unknown-option",
      "too-few-cards",
      "same-rank",
      "unreadable",
    ]),
    variants: mapped(shippedWith(game.id), variantText),
  };
}

// Each of the next functions lists screens. A screen takes a catalogue, and gives the text that a player would see.

const spoken = (game, kind, said) => (messages) =>
  createFormatter(game, { messages, card: cardInGerman })[kind](said);
const problems = (game, settings) => (messages) =>
  checkRules(game, settings, { messages }).issues?.map(({ message }) => message) ?? [];
const fieldText = ({ label, description, groupLabel = [], valueLabels = {}, settings = [] }) => [
  label,
  description,
  groupLabel,
  Object.values(valueLabels),
  settings.map(fieldText),
];

function formScreens(game) {
  const wrong = describeOptions(game).map(({ name }) => ({ rules: { [name]: "?" } }));
  const short = [
    { players: 12 },
    { players: 12, rules: { handSize: 6, ...(game === palace && { withoutRanks: RANKS.slice(1) }) } },
  ];
  return [
    ...[describeOptions, describePresets, describeVariants].map(
      (list) => (messages) => list(game, { messages }).map(fieldText),
    ),
    ...rulesOf(game).map((rules) => (messages) => describeRules(game, rules, { messages })),
    ...[...wrong, ...short, { players: 1 }, { rules: { farbe: 1 } }, { rules: 1 }, null].map((settings) =>
      problems(game, settings),
    ),
    ...(game === palace
      ? [
          (messages) =>
            thrownBy(() => gameWith(game, { attack: true, declaredWild: true }, { messages })).message,
        ]
      : []),
  ];
}

function playScreens(game) {
  const { refusals, events } = refusalsAndEvents(game);
  const table = openTable(game, { players: 2, seed: 1 });
  const ask = (request, revision) => submit(game, table, 0, request, { revision });
  // These need a game in progress, so they are built as `submit` builds them.
  const later = [
    ...["jump", "nextDeal"].map((request) => ({ kind: "stale", request })),
    ...["undo-answered", "undo-revealed", "undo-limit", "called-off"].map((kind) => ({
      kind,
      limit: TABLE_LIMITS.undos,
    })),
  ].map((reason) => tableRefusal(game, "stale", reason));
  const ofTable = [ask({ type: "undo" }), ask({ type: "nextDeal" }), ask(null, 5), ask(null, "?"), ...later];
  return [
    ...[...refusals, ...ofTable].map((refusal) => spoken(game, "refusal", refusal)),
    // The tests' own variant emits an English field.
    ...events
      .filter(({ type, moved }) => type !== "variant" || moved)
      .map((event) => spoken(game, "event", event)),
  ];
}

function variantScreens(plain, chosen, seed, rules = {}) {
  const game = gameWith(plain, chosen);
  const { rank = "X" } = Object.values(chosen)[0];
  const without = plain === palace && rank !== "X" ? { withoutRanks: [rank] } : {};
  const screens = new Map();
  const random = seededRandom(seed);
  for (const { before, move, events } of walk(
    game,
    { deal: { players: 4, seed, rules: { ...BUSY_RULES[game.id], ...rules } } },
    150,
  )) {
    for (const event of game.eventsFor(events, 0).filter(({ type }) => type === "variant"))
      screens.set(JSON.stringify(event.detail), spoken(game, "event", event));
    for (const probe of [...probesFor(before, move.player, random), { ...move, choice: undefined }]) {
      const check = game.checkMove(before, probe);
      if (!check.ok)
        screens.set(`${check.reason.kind} ${Object.keys(check.reason)}`, spoken(game, "refusal", check));
    }
    if (move.choice)
      screens.set("choice", (messages) => {
        const { question, choices } = describeChoice(game, before, move, { messages });
        return [question, choices.map(({ label }) => label)];
      });
  }
  return [
    ...screens.values(),
    (messages) => describeRules(game, {}, { messages }),
    problems(game, { players: 3, rules: without }),
  ];
}

const textOf = (screens, messages) =>
  screens
    .map((screen) => screen(messages))
    .flat(Infinity)
    .join("\n");
const wordsIn = (text) => new Set(text.toLowerCase().match(/\p{L}{3,}/gu));

/** Names, words that both languages have, and those that a test supplies. */
const SHARED = wordsIn(
  "pagat.com Backpacker Bicycle Gather Together Games Hand Joker Chip Chips was Farbe rot schwarz",
);

describe.each([
  { game: palace, german: palaceInGerman, otherGames: ["not-a-spot"] },
  {
    game: kingsCorner,
    german: kingsCornerInGerman,
    otherGames: ["no-cards-named", "not-a-card-list", "not-a-slot", "ranks.X", "problems.same-rank"],
  },
])("$game.id", ({ game, german, otherGames }) => {
  const screens = [
    ...formScreens(game),
    ...playScreens(game),
    ...(game === palace
      ? variantScreens(game, { attack: { victim: "chosen", answers: ["4"] } }, 1, { chanceCard: true })
      : []),
    ...namesOf(game).flatMap((name) =>
      settingsOf(game, name)
        .slice(0, 4)
        .flatMap((chosen, seed) => variantScreens(game, chosen, seed)),
    ),
  ];
  const wanted = pathsIn(englishOf(game));
  const missingFrom = (messages) => {
    const present = new Set(pathsIn(messages));
    return wanted.filter((path) => !present.has(path));
  };
  const english = wordsIn(textOf(screens, {}));
  const englishUnder = (messages) =>
    [...wordsIn(textOf(screens, messages))].filter((word) => english.has(word) && !SHARED.has(word));

  test("the catalogue has just the entries that the English has", () => {
    expect(missingFrom(german)).toEqual([]);
    expect(pathsIn(german).filter((path) => !wanted.includes(path))).toEqual([]);
  });

  test("no English is left in games, forms and refusals, under any variant", () => {
    expect(englishUnder(german)).toEqual([]);
    expect(textOf(screens, german).match(/.*(undefined|null|NaN|\[object|[{}]).*/g)).toBeNull();
  });

  test("those screens show every entry", () => {
    const shown = new Set(otherGames);
    const noting = (message, path) =>
      typeof message === "function"
        ? (...details) => shown.add(path) && message(...details)
        : `${message}<${path}>`;
    for (const [, path] of textOf(screens, rewritten(german, noting)).matchAll(/<(.*?)>/g)) shown.add(path);
    expect(pathsIn(german).filter((path) => !shown.has(path))).toEqual([]);
  });

  const [variant] = namesOf(game).filter((name) => german.variants[name].event);
  test.each([
    "not-in-hand",
    "drew",
    "stale",
    "options.decks.label",
    "groups.end",
    "ranks.Q",
    "presets.pagat.description",
    "rules.draw",
    "problems.too-few-cards",
    `variants.${variant}.event`,
  ])("without %s, both checks fail", (lost) => {
    const gappy = rewritten(german, (message, path) => (path === lost ? undefined : message));
    expect(missingFrom(gappy)).toEqual([lost]);
    expect(englishUnder(gappy)).not.toEqual([]);
  });
});

test("a refusal names the card that lies on the pile, and the rank that it was declared as", () => {
  const game = gameWith(palace, { declaredWild: true });
  const start = withHands(game, ["XR 4C", "JH 4D"], { rules: { jokers: 2, specials: { X: ["wild"] } } });
  const { state, events } = game.step(start, moveOf(game, "0 play XR choose K"));
  const { refusal, event } = createFormatter(game, { messages: palaceInGerman, card: cardInGerman });
  expect(events.map(event)).toEqual([
    "Platz 1 spielt Joker (rot)",
    "Platz 1 sagt einen König an",
    "Platz 2 ist am Zug",
  ]);
  expect(refusal(game.checkMove(state, moveOf(game, "1 play JH")))).toBe(
    "B♥ passt nicht auf Joker (rot): Spiele einen König oder höher",
  );
});
