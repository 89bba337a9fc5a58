import {
  checkRules,
  createFormatter,
  describeOptions,
  describePresets,
  describeRules,
  describeStatus,
  formatView,
  kingsCorner,
  palace,
  RANKS,
  readMove,
  SPOTS,
  seededRandom,
} from "cardshed";
import { checkSetup, openTable, submit, TABLE_LIMITS } from "cardshed/table";
import { describeChoice, describeVariants, gameWith } from "cardshed/variants";
import { describe, expect, test } from "vitest";
import { kingsCornerInGerman } from "../../examples/german/kings-corner";
import { palaceInGerman } from "../../examples/german/palace";
import { partsOf } from "../../src/core/parts";
import { HELP } from "../../src/frontend/help";
import { GROUP_LABELS } from "../../src/frontend/option-form";
import { WHY_MESSAGES } from "../../src/frontend/why";
import { TABLE_MESSAGES, refusal as tableRefusal } from "../../src/table/refusals";
import { MATCH_LABELS } from "../../src/table/setup/fields";
import { probesFor } from "../../src/testing/probes";
import { TEXT_MESSAGES } from "../../src/text/no-match";
import { VIEW_MESSAGES } from "../../src/text/view-messages";
import { shippedWith } from "../../src/variants/shipped";
import { after, cases, moveOf, sample, thrownBy, trials, walk, withHands } from "../support/games";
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
    ...TEXT_MESSAGES,
    ...keyed(["card", "cardName", "hint"]),
    spots: keyed(SPOTS),
    moves: { ...engine.moveLabels, ...keyed(["resign", "withChoice"]) },
    view: VIEW_MESSAGES,
    why: WHY_MESSAGES,
    match: mapped(MATCH_LABELS, (label) => ({ label })),
    options: mapped(engine.labels, (label, name) => ({
      label,
      description: forms[name]?.description,
      values: forms[name]?.values,
    })),
    groups: GROUP_LABELS,
    ranks: keyed([...RANKS, "X"]),
    presets,
    rules: Object.fromEntries(
      rulesOf(game).flatMap((rules) =>
        [[], ["starter", "sets"]].flatMap((replaced) => sentencesFor(engine.resolveRules(rules), replaced)),
      ),
    ),
    problems: keyed([
      "bad-players",
      "bad-value",
      "unknown-option",
      "too-few-cards",
      "same-rank",
      "contradiction",
      "unknown-game",
      "unknown-variant",
      "target-and-deals",
      "target-out-of-reach",
      "too-long",
      "incomplete-text",
      "several-setups",
      "unreadable",
    ]),
    variants: mapped(shippedWith(game.id), variantText),
  };
}

// Each of the next functions lists screens. A screen takes a catalogue, and gives the text that a player would see.

const spoken = (game, kind, said) => (messages) => createFormatter(game, { messages })[kind](said);
const problems = (game, settings) => (messages) =>
  checkRules(game, settings, { messages }).issues?.map(({ message }) => message) ?? [];
const faults = (setup) => (messages) => checkSetup(setup, { messages }).issues.map(({ message }) => message);
const table = (game, view) => (messages) => formatView(game, view, { messages });
const typed = (game, view, text) => (messages) => readMove(game, view, text, { messages }).message ?? [];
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
    (messages) => describeVariants(game, { messages, own: [{ name: "eigene" }] }).at(-1).groupLabel,
    ...rulesOf(game).map((rules) => (messages) => describeRules(game, rules, { messages })),
    ...[...wrong, ...short, { players: 1 }, { rules: { farbe: 1 } }, { rules: 1 }, null].map((settings) =>
      problems(game, settings),
    ),
    ...[
      { game: "Skat" },
      { variants: { ramsch: true } },
      { match: { target: -5, deals: 2, count: "losses" } },
      { match: mapped(MATCH_LABELS, () => "?") },
      ...describeVariants(game).map(({ name, settings }) => ({
        variants: { [name]: settings.length > 0 ? keyed(settings.map((setting) => setting.name)) : 1 },
      })),
    ].map((fields) => faults({ game: game.id, players: 4, ...fields })),
    ...["?".repeat(20_000), "palace_players.2…", "palace_players.2 / palace_players.3"].map(faults),
    ...(game === palace
      ? [
          (messages) =>
            thrownBy(() => gameWith(game, { attack: true, declaredWild: true }, { messages })).message,
          problems(game, { rules: { sevenForcesLower: "?" } }),
          faults("palace_players.2_with.pickerLeads_with.previousLeads"),
          ...["lowest", "turnUp"].map(
            (opening) => (messages) =>
              describeRules(
                gameWith(game, { faceUpStarts: true, largestSet: { count: 1 } }),
                { opening },
                { messages },
              ),
          ),
        ]
      : []),
  ];
}

/** Positions that random games seldom reach, and a hint of each kind. */
function rareScreens(game) {
  const seenBy0 = (state, of = game) => of.viewFor(state, 0);
  const start = withHands(game, ["5H 6H 9C", "7H", "8H"]);
  const [move] = game.legalMoves(start);
  const details = { count: 2, card: "JH", player: 1, spot: "E" };
  const both = [
    ...Object.keys(WHY_MESSAGES).map((kind) => spoken(game, "hint", { move, why: { kind, ...details } })),
    spoken(game, "move", { type: "resign", player: 0 }),
    ...["??", "XR", "XB", ...RANKS.map((rank, i) => rank + "CDHS"[i % 4])].map((card) =>
      spoken(game, "cardName", card),
    ),
    table(game, seenBy0(game.resign(start, 1).state)),
    typed(game, seenBy0(game.deal({ players: 3, emptySeats: [0], seed: 1 })), "7"),
    ...["?".repeat(2000), "tanze", "D", "zwei 5er", "5 6 9 N", "spiele"].map((text) =>
      typed(game, seenBy0(start), text),
    ),
    ...["variant-explains", "variant-unsuited"].map((kind) =>
      spoken(game, "refusal", { message: "", reason: { kind, variant: "eigene", detail: 1, text: "" } }),
    ),
  ];
  if (game === kingsCorner) {
    const piles = { N: ["2C"], E: ["2D"], S: ["2H"], W: ["2S"] };
    const late = withHands(game, ["KH 9C", "7H"], { piles, rules: { kings: "penalty" } });
    return [
      ...both,
      typed(game, seenBy0(late), "9"),
      table(game, seenBy0(after(game, late, "0 endTurn"))),
      table(game, seenBy0(after(game, withHands(game, ["KH", "7H"]), "0 play KH NE"))),
    ];
  }
  const forced = game.deal({ players: 2, seed: 1, rules: { setup: "none", opening: "lowest" } });
  const under = (chosen, hands, position, text) => {
    const varied = gameWith(game, chosen);
    return typed(varied, seenBy0(withHands(varied, hands, position), varied), text);
  };
  const reversing = gameWith(game, { reverseOnce: true, transparentRepeats: true, noSpecialFinish: true });
  const rules = { specials: { 3: ["wild", "transparent"], 8: ["skip"], 9: ["reverse"] } };
  const logOf = (hands, pile, line) =>
    reversing
      .step(withHands(reversing, hands, { rules, pile }), moveOf(game, line))
      .events.map((event) => spoken(reversing, "event", event));
  const laying = gameWith(game, { layDrawnCard: true });
  const drawn = after(laying, withHands(laying, ["7H 4C 4D", "8H"], { stock: ["KC", "7S"] }), "0 play 7H");
  const answering = gameWith(game, { attack: { rank: "5", answers: ["4"] } });
  const attacked = answering.viewFor(
    after(answering, withHands(answering, ["5H 6H", "KC 4C 4D"]), "0 play 5H"),
    1,
  );
  return [
    ...both,
    table(game, game.viewFor(forced, forced.turn)),
    table(game, seenBy0(after(game, withHands(game, ["5H", "7H"]), "0 play 5H"))),
    table(game, seenBy0(withHands(game, ["5H", "7H"], { rules, pile: ["KC", "3C"], direction: -1 }))),
    typed(game, seenBy0(start), "N S"),
    ...[{ type: "flip", slot: 0 }, { type: "flipStock" }, { type: "pickUp", card: "JH" }].map((rare) =>
      spoken(game, "move", { ...rare, player: 0 }),
    ),
    ...["5 6", "5 9"].map((text) => under({ runs: true }, ["5H 6H 9C", "7H"], {}, text)),
    under({ largestSet: { count: 1 } }, ["5H 5C", "7H"], {}, "beide 5er"),
    under({ strictlyHigher: true }, ["5H 6C", "7H"], { pile: ["5C"] }, "5"),
    under({ strictlyLower: true }, ["7H 6C", "8H"], { pile: ["7C"], rules: { sevenForcesLower: true } }, "7"),
    typed(answering, attacked, "K"),
    spoken(answering, "refusal", {
      message: "",
      reason: { kind: "variant-veto", variant: "attack", text: null },
    }),
    ...logOf(["9H 9C 4C", "7H", "8H"], [], "0 play 9H 9C"),
    ...logOf(["3H 4C", "7H", "8H"], ["8C"], "0 play 3H"),
    ...logOf(["2H", "7H"], ["8C"], "0 play 2H"),
    ...laying.step(drawn, moveOf(game, "0 play 7S")).events.map((event) => spoken(laying, "event", event)),
  ];
}

function playScreens(game) {
  const { refusals, events } = refusalsAndEvents(game);
  const opened = openTable(game, { players: 2, seed: 1 });
  const ask = (request, revision = 0) => submit(game, opened, 0, request, { revision });
  // These need a game in progress, so they are built as `submit` builds them.
  const later = [
    ...["jump", "nextDeal"].map((request) => ({ kind: "stale", request })),
    ...Object.keys(TABLE_MESSAGES)
      .filter((kind) => !["stale", "variant-unsuited"].includes(kind))
      .map((kind) => ({ kind, limit: TABLE_LIMITS.undos, players: 6, most: 5 })),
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
  for (const { before, move, after: next, events } of walk(
    game,
    { deal: { players: 4, seed, rules: { ...BUSY_RULES[game.id], ...rules } } },
    150,
  )) {
    for (const event of game.eventsFor(events, 0).filter(({ type }) => type === "variant"))
      screens.set(JSON.stringify(event.detail).replace(/\d/g, ""), spoken(game, "event", event));
    const view = game.viewFor(before, move.player);
    const statuses = describeStatus(game, view).map(({ kind }) => kind);
    screens.set(`table ${view.phase} ${statuses}`, table(game, view));
    if (next.ending !== null) screens.set("end", table(game, game.viewFor(next, null)));
    screens.set(`label ${Object.keys(move)} ${move.type}`, spoken(game, "move", move));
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

// What is typed stays German under every catalogue, so that all of them show the same refusals.
const textOf = (screens, messages) =>
  screens
    .map((screen) => screen({ commands: palaceInGerman.commands, ...messages }))
    .flat(Infinity)
    .join("\n");
const wordsIn = (text) => new Set(text.toLowerCase().match(/\p{L}{3,}/gu));

/** Names, words that both languages have, and those that a test supplies. */
const SHARED = wordsIn(
  "pagat.com Backpacker Bicycle Gather Together Games Hand Joker Chip Chips was Farbe Skat ramsch tanze eigene chaos",
);

describe.each([
  {
    game: palace,
    german: palaceInGerman,
    otherGames: [
      "not-a-spot",
      "fits-nowhere",
      "view.spot",
      "view.penalty",
      ...SPOTS.map((spot) => `spots.${spot}`),
    ],
  },
  {
    game: kingsCorner,
    german: kingsCornerInGerman,
    otherGames: [
      ...[
        "no-cards-named",
        "not-a-card-list",
        "not-a-slot",
        "ranks.X",
        "problems.same-rank",
        "problems.contradiction",
      ],
      ...[
        "moves.withChoice",
        "view.pile",
        "view.toBeat",
        "view.anticlockwise",
        "view.mustOpen",
        "view.faceUp",
        "view.faceDown",
        "view.arranging",
      ],
    ],
  },
])("$game.id", ({ game, german: { commands: _, ...german }, otherGames }) => {
  const screens = [
    ...formScreens(game),
    ...playScreens(game),
    ...rareScreens(game),
    ...(game === palace
      ? variantScreens(game, { attack: { victim: "chosen", answers: ["4"] } }, 1, { chanceCard: true })
      : []),
    ...namesOf(game).flatMap((name) =>
      settingsOf(game, name)
        .slice(0, cases(1, 4))
        .flatMap((chosen, seed) => variantScreens(game, chosen, seed)),
    ),
  ];
  const wanted = pathsIn(englishOf(game));
  const missingFrom = (messages) => {
    const present = new Set(pathsIn(messages));
    return wanted.filter((path) => !present.has(path));
  };
  const english = wordsIn(textOf(screens, {}));
  const englishUnder = (messages, some = screens) =>
    [...wordsIn(textOf(some, messages))].filter((word) => english.has(word) && !SHARED.has(word));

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
    "view.stock",
    "why.goesOut",
    "moves.play",
    "cardName",
    "text-not-understood",
    `variants.${variant}.event`,
  ])("without %s, both checks fail", (lost) => {
    const gappy = rewritten(german, (message, path) => (path === lost ? undefined : message));
    expect(missingFrom(gappy)).toEqual([lost]);
    expect(screens.some((screen) => englishUnder(gappy, [screen]).length > 0)).toBe(true);
  });
});

test("a refusal names the card that lies on the pile, and the rank that it was declared as", () => {
  const game = gameWith(palace, { declaredWild: true });
  const start = withHands(game, ["XR 4C", "JH 4D"], { rules: { jokers: 2, specials: { X: ["wild"] } } });
  const { state, events } = game.step(start, moveOf(game, "0 play XR choose K"));
  const { refusal, event } = createFormatter(game, { messages: palaceInGerman });
  expect(events.map(event)).toEqual([
    "Platz 1 spielt Joker (rot)",
    "Platz 1 sagt einen König an",
    "Platz 2 ist am Zug",
  ]);
  expect(refusal(game.checkMove(state, moveOf(game, "1 play JH")))).toBe(
    "B♥ passt nicht auf Joker (rot): Spiele einen König oder höher",
  );
});

test.each([
  ["4H", "5C", "Spiele etwas Höheres als eine 5"],
  ["KH", "AC", "Keine gewöhnliche Karte ist höher"],
  ["8H", "7C", "Spiele etwas Niedrigeres als eine 7"],
  ["8H", "2C", "Keine Karte ist niedriger"],
])("the advice for %s on %s can be followed under the strict variants", (card, top, advice) => {
  const game = gameWith(palace, { strictlyHigher: true, strictlyLower: true });
  const rules = { specials: { 2: ["lower"], 7: ["lower"] } };
  const state = withHands(game, [card, "9C"], { rules, pile: [top] });
  expect(readMove(game, game.viewFor(state, 0), card, { messages: palaceInGerman }).message).toContain(
    advice,
  );
});
