import {
  createFormatter,
  describeStatus,
  formatCard,
  formatView,
  kingsCorner,
  palace,
  RANKS,
  seededRandom,
} from "cardshed";
import { gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { after, cases, forAll, GAMES, moveOf, viaJson, viewersOf, walk, withHands } from "../support/games";
import { anySettings, BUSY_RULES, variantTrials } from "../support/shipped";

const names = ["You", "West", "North", "East"];
const statusOf = (game, state, options = { names }) =>
  describeStatus(game, game.viewFor(state, null), options);

describe("describeStatus", () => {
  test("lists a declared rank exactly while it decides what fits", () => {
    const game = gameWith(palace, { declaredWild: true });
    const rules = { jokers: 2, specials: { 3: ["wild", "transparent"] } };
    const start = withHands(game, ["XR KD 4C", "3C 5C"], { rules });
    const declared = after(game, start, "0 play XR choose 9");
    const entry = { kind: "declared", card: "XR", rank: "9", text: "The joker on the pile counts as a 9" };
    expect(statusOf(game, start)).toEqual([]);
    expect(statusOf(game, viaJson(declared))).toEqual([entry]);
    expect(statusOf(game, after(game, declared, "1 play 3C"))).toEqual([entry]);
    expect(statusOf(game, after(game, declared, "1 play 3C", "0 play KD"))).toEqual([]);
  });

  test("lists a declared rank exactly when another declaration would change what fits, under other variants too", () => {
    const others = [
      "attack",
      "invert",
      "loneTransparent",
      "strictlyHigher",
      "unbeatable",
      "bottomToTop",
      "runs",
    ];
    const chosen = fc.constantFrom(...others).chain((name) => anySettings(palace, ["declaredWild", name]));
    let declarations = 0;
    forAll(fc.tuple(chosen, fc.nat()), cases(4, 60), ([variants, seed]) => {
      const game = gameWith(palace, variants);
      const steps = [...walk(game, { deal: { players: 3, seed, rules: BUSY_RULES.palace } }, 60)];
      for (const { before, move, after: made, events } of steps) {
        if (!events.some(({ name }) => name === "declaredWild")) continue;
        const states = RANKS.map((choice) => game.applyMove(before, { ...move, choice }));
        // A declaration that completes a set burns the pile, and one that skips changes who is to play.
        const alike = states.filter(
          ({ pile, turn }) => pile.length === made.pile.length && turn === made.turn,
        );
        if (made.ending !== null || alike.length < 2) continue;
        declarations++;
        const decides =
          new Set(alike.map((state) => game.situation(state, state.turn).ranksThatFit.join())).size > 1;
        const ranks = statusOf(game, made).flatMap(({ kind, rank }) => (kind === "declared" ? rank : []));
        expect(ranks.includes(move.choice)).toBe(decides);
      }
    });
    expect(declarations).toBeGreaterThan(cases(0, 50));
  });

  test("lists an attack until it is settled, in place of the declared rank under it", () => {
    const game = gameWith(palace, { attack: { answers: ["3"] }, declaredWild: { rank: "5" } });
    const start = withHands(game, ["5H 3D 4C", "XR 9C", "3C KD"], { rules: { jokers: 2 } });
    const attacked = after(game, start, "0 play 5H choose 9", "1 play XR");
    expect(statusOf(game, attacked)).toEqual([
      { kind: "attack", victim: 2, text: "North must answer the attack with a 3, or pick up the pile" },
    ]);
    expect(statusOf(game, after(game, attacked, "2 play 3C"))).toMatchObject([{ kind: "attack", victim: 0 }]);
    expect(statusOf(game, after(game, attacked, "2 pickUp"))).toEqual([]);
    expect(statusOf(game, after(game, attacked, "2 resign"))).toMatchObject([
      { kind: "declared", rank: "9" },
    ]);
  });

  test("lists the upside-down order until the pile is gone", () => {
    const game = gameWith(palace, { invert: true });
    const inverted = after(game, withHands(game, ["9H 4C", "KD"]), "0 play 9H");
    expect(statusOf(game, inverted)).toMatchObject([{ kind: "inverted" }]);
    expect(statusOf(game, after(game, inverted, "1 pickUp"))).toEqual([]);
  });

  test("lists the pot and the partners", () => {
    const game = gameWith(kingsCorner, { chips: true, partnerships: true });
    const state = after(game, game.deal({ players: 5, emptySeats: [4], seed: 1 }), "0 endTurn");
    const teams = [
      [0, 2],
      [1, 3],
    ];
    expect(statusOf(game, state).toSorted((one, other) => one.kind.localeCompare(other.kind))).toEqual([
      { kind: "partners", teams, text: "The partners are you and North; West and East" },
      { kind: "pot", pot: 5, paid: [2, 1, 1, 1, 0], text: "The pot holds 5 chips" },
    ]);
  });

  test("lists the entries of any variant, in the words of a catalogue if it has them", () => {
    const game = palace.withVariants({ name: "weather", status: () => [{ kind: "rain", text: "It rains" }] });
    const state = game.deal({ players: 2 });
    expect(statusOf(game, state)).toEqual([{ kind: "rain", text: "It rains" }]);
    const messages = { variants: { weather: { status: "Es regnet" } } };
    expect(statusOf(game, state, { messages })).toEqual([{ kind: "rain", text: "Es regnet" }]);
  });
});

describe("formatView", () => {
  test("shows a Palace table with its status", () => {
    const game = gameWith(palace, { invert: true });
    const players = [
      { hand: ["KD", "4C"], faceUp: ["AH"], faceDown: ["3C"] },
      { hand: ["9H", "5C"], faceUp: ["6D"], faceDown: ["7C"] },
    ];
    const state = after(game, game.fromPosition({ players, pile: ["8S"], stock: [], turn: 1 }), "1 play 9H");
    expect(formatView(game, game.viewFor(state, 0), { names }).split("\n")).toEqual([
      "Stock: empty",
      "Pile: 8♠ 9♥",
      "You: hand 4♣ K♦; face up A♥; 1 face down",
      "West: 1 card in hand; face up 6♦; 1 face down",
      "The order is upside down: lower cards beat higher ones",
      "Your turn",
    ]);
  });

  test("shows the piles of Kings Corner, and who won", () => {
    const start = withHands(kingsCorner, ["KH", "4C", "5C"], { piles: { N: ["9C", "8H"] } });
    const view = kingsCorner.viewFor(after(kingsCorner, start, "2 resign", "0 play KH NE"), 1);
    expect(formatView(kingsCorner, view, { names }).split("\n")).toEqual(
      expect.arrayContaining([
        "N: 9♣ 8♥",
        "NE: K♥",
        "S: empty",
        "You: out; 0 points",
        "North: resigned; 1 point",
        "Won by you",
      ]),
    );
  });
});

describe("the log", () => {
  const logOf = (game, state, text) =>
    game.step(state, moveOf(game, text)).events.map(createFormatter(game, { names }).event);
  const transparent = { specials: { 3: ["wild", "transparent"], 8: ["skip"] } };

  test.each([
    [
      "chooseNext",
      ["4C", "QH 5C", "6C"],
      {},
      "1 play QH choose 0",
      "West played a queen and chose you to go next",
    ],
    [
      "equalSkips",
      ["4C", "7H 5C", "6C"],
      { pile: ["7S"] },
      "1 play 7H",
      "West matched the top card, which skips a player",
    ],
    ["attack", ["4C", "XR 5C"], { rules: { jokers: 1 } }, "1 play XR", "West attacked you"],
    ["swapHands", ["4C", "9H 5C"], {}, "1 play 9H choose 0", "Swap hands: West and you swapped hands"],
    ["pickerLeads", ["4C", "5C"], { pile: ["KS"] }, "1 pickUp", "West picked up, and so got the lead"],
    [
      "previousLeads",
      ["4C", "5C", "6C"],
      { pile: ["KS"] },
      "1 pickUp",
      "West picked up, so the lead went back to you",
    ],
    ["burnPasses", ["4C", "TC 5C"], {}, "1 play TC", "The turn passed after the burn"],
    ["noSpecialFinish", ["4C", "2C"], {}, "1 play 2C", "West could not go out on a special card"],
    ["invert", ["4C", "9C 5C"], {}, "1 play 9C", "A 9 turned the order over: lower cards must now be played"],
    [
      "transparentRepeats",
      ["4C", "3C 5C", "6C"],
      { pile: ["8S"], rules: transparent },
      "1 play 3C",
      "The see-through card repeated the skip of 8S",
    ],
    [
      "reverseOnce",
      ["4C", "XR XB 5C", "6C"],
      { rules: { jokers: 2 } },
      "1 play XR XB",
      "The set reversed the direction only once",
    ],
  ])("says why %s acted", (name, hands, rest, move, line) => {
    const game = gameWith(palace, { [name]: true });
    expect(logOf(game, withHands(game, hands, { ...rest, turn: 1 }), move)).toContain(line);
  });

  test.each([
    ["drawAttack", "1 play JH N", "West played a jack, which made you draw"],
    ["drawUntilPlay", "1 endTurn", "West had not moved, and had to draw until a card fitted"],
    ["chips", "1 endTurn", "West paid a chip for a turn without a move"],
  ])("says why %s acted", (name, move, line) => {
    const game = gameWith(kingsCorner, { [name]: true });
    const piles = { N: [name === "drawAttack" ? "QS" : "AS"], E: ["AC"], S: ["AD"], W: ["AH"] };
    const state = withHands(game, ["4C", "JH 5C"], { piles, stock: ["6C", "7C", "8C"], turn: 1 });
    expect(logOf(game, state, move)).toContain(line);
  });
});

describe.each(GAMES)("$id under any variants", (plain) => {
  test('every line reads well when a player is named "You"', () => {
    forAll(variantTrials(plain), cases(15, 150), (trial) => {
      const game = gameWith(plain, trial.variants);
      const { event } = createFormatter(game, { names });
      const lines = new Set();
      for (const { after: state, events } of walk(game, trial, 80))
        for (const line of [...events.map(event), ...statusOf(game, state).map(({ text }) => text)])
          lines.add(line);
      const awkward = /[a-z,] You\b|\bYou (is|was|has|[a-z]+[^s]s)\b|You's|You to |undefined|null|\[object/;
      expect([...lines].filter((line) => awkward.test(line))).toEqual([]);
    });
  });

  test("the status is the same for every viewer, and no text depends on hidden cards", () => {
    forAll(variantTrials(plain), cases(8, 80), (trial) => {
      const game = gameWith(plain, trial.variants);
      const random = seededRandom(trial.deal.seed);
      for (const { after: state } of [...walk(game, trial, 100)].filter((_, i) => i % 10 === 9)) {
        if (state.ending !== null) continue;
        for (const seat of viewersOf(state).slice(0, 3)) {
          const view = game.viewFor(state, seat);
          const reshuffled = game.viewFor(game.sampleState(view, random), seat);
          expect(describeStatus(game, view, { names })).toEqual(statusOf(game, state));
          const text = formatView(game, view);
          expect(formatView(game, reshuffled)).toBe(text);
          if (state.rules.decks === 1)
            expect(state.stock.filter((card) => text.includes(formatCard(card)))).toEqual([]);
        }
      }
    });
  });
});
