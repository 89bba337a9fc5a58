import { readFileSync } from "node:fs";
import { palace } from "cardshed";
import { checkSetup, formatSetup, openTable, parseTable } from "cardshed/table";
import { describeVariants, gameFor, gameWith } from "cardshed/variants";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cases, expectError, forAll, GAMES, viaJson } from "../support/games";
import { variantTrials } from "../support/shipped";

// People keep links with these texts. Every later version must read them: add lines, and never change one.
const STORED = readFileSync(new URL("../fixtures/setups.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const pathsOf = (given) => checkSetup(given).issues.map(({ path }) => path);

describe("the text of a setup", () => {
  test.each(STORED)("$text is read and written as it always was", ({ text, setup }) => {
    expect(checkSetup(text).setup).toEqual(setup);
    expect(formatSetup(setup)).toBe(text);
  });

  test("names only what differs from the defaults", () => {
    const rules = { jokers: 0, specials: { 2: ["reset", "wild"] } };
    const setup = {
      game: "palace",
      players: 3,
      rules,
      variants: { runs: { shortest: 3 }, attack: false },
      match: { deals: 1 },
    };
    expect(formatSetup(setup)).toBe("palace_players.3_with.runs");
  });

  test("is read from a link, from JSON, and after a chat program has changed it", () => {
    const { text, setup } = STORED[1];
    const link = `https://example.org/play?a=1#${text}`;
    const everyCharacter = [...text].map((character) => `%${character.charCodeAt(0).toString(16)}`).join("");
    const json = JSON.stringify(setup, null, 2);
    for (const given of [
      ` ${text}\n`,
      `%20${text}%20`,
      everyCharacter,
      link,
      `<${link}>`,
      `(${link}).`,
      `Our rules: ${link}. Have fun!`,
      text[0].toUpperCase() + text.slice(1),
      `\`${text}\``,
      `**${text}**`,
      `https://example.org/100%#${text}`,
      `https://example.org/caf%E9/palace_game/#${text}`,
      encodeURIComponent(link),
      `https://example.org/#${encodeURIComponent(json)}`,
      ...[
        "\nSee you",
        "  see you",
        " - see you",
        " 8pm",
        " 😀",
        " (new rules)",
        " in #games",
        " is 100% fun",
      ].map((words) => link + words),
      ...[";", ":", "/", "!", "?utm_source=chat"].map((ending) => link + ending),
      ...["“”", "[]", "__", "\u2068\u2069"].map(([before, after]) => before + link + after),
      `||${link}||`,
      `<${link}|our rules>`,
      `[${link}](${link})`,
      `In #games: ${link}`,
      link.replaceAll("_", "\\_"),
      link.replaceAll("_", "\u200b_"),
      `https://example.com/redirect?u=${encodeURIComponent(link)}&h=abc`,
      json,
      `\ufeff${json}`,
    ])
      expect(checkSetup(given).setup, given).toEqual(setup);
  });

  test.each([
    ["#kings-corner_players.2_match.target.2...", "cut short"],
    ["#palace_players.4_with.runs…", "cut short"],
    ["#palace_players.3 playOn", "broken in two"],
    ["#palace_players.3\n_jokers.2", "broken in two"],
    ["#kings-corner_players.2_match.target.2\n5", "broken in two"],
    ["palace_players.3_withoutRanks.3,4", "broken in two"],
    ["palace_players.3_playOn=false", "broken in two"],
    ["#palace_players.3 or #palace_players.4", "more than one setup"],
  ])("is refused, and not read as another setup, in %j", (given, cause) => {
    expect(checkSetup(given).issues).toMatchObject([{ message: expect.stringContaining(cause) }]);
  });

  test.each(GAMES)("every setup of $id survives it, and opens the same table", (plain) => {
    const target = fc.oneof(
      fc.integer({ min: 1, max: 500 }),
      fc.double({ min: 1e-9, max: 1e30, noNaN: true }),
    );
    const matches = fc.oneof(
      fc.record({ target: target.map((total) => -total) }),
      fc.record({ target, count: fc.constantFrom("points", "losses", "places") }),
      fc.record({
        deals: fc.integer({ min: 1, max: 200 }),
        nextDealer: fc.constantFrom("clockwise", "loser"),
      }),
    );
    forAll(fc.tuple(variantTrials(plain), matches), cases(30, 400), ([{ variants, deal }, length]) => {
      const { players, rules, dealer, seed } = deal;
      const setup = { game: plain.id, players, rules, variants, match: { ...length, dealer } };
      const text = formatSetup(setup);
      expect(encodeURIComponent(text)).toBe(text);
      const check = checkSetup(text);
      expect(check.setup).toEqual(checkSetup(setup).setup);
      expect(formatSetup(check.setup)).toBe(text);

      const table = openTable(check.game, { ...check.setup, seed });
      const direct = openTable(gameWith(plain, variants), { ...setup, seed });
      expect(table.state).toEqual(direct.state);
      expect(direct.match).toMatchObject(table.match);
      expect(gameFor(check.setup).deal(deal)).toEqual(direct.state);
    });
  });
});

describe("bad input", () => {
  test("gets an issue for every fault", () => {
    const variants = { partnerships: true, unknown: true, drawAttack: { count: 9 } };
    const setup = {
      game: "kings-corner",
      players: 4,
      rules: { decks: 9 },
      variants,
      match: { deals: 0 },
      seed: 1,
    };
    expect(pathsOf(setup).sort()).toEqual([
      "match.deals",
      "rules.decks",
      "seed",
      "variants.drawAttack.count",
      "variants.unknown",
    ]);
  });

  test.each([
    [null, "setup", "must be an object"],
    ["", "game", '"palace" or "kings-corner"'],
    ["poker_players.4", "game", '"poker"'],
    ["palace", "players", "from 2 to 12"],
    ["palace_players.9", "players", "need 81 cards"],
    ["palace_players.4_with.attack", "rules", "no jokers"],
    ["kings-corner_players.3_with.partnerships", "players", "even number"],
    ["palace_players.4_jokers.2_jokers.1", "setup", "same setting"],
    ["palace_players.4_with.pickerLeads_with.previousLeads", /^variants\./, "contradict"],
    ["palace_players.4_match.target.5_match.deals.2", "match", "not both"],
    ["palace_players.4_match.target.-5_match.count.losses", "match.target", "above 0"],
    ["palace_players.4_match.dealer.4", "match.dealer", "from 0 to 3"],
    ["{", "setup", "could not be read"],
  ])("%j is refused at %s", (given, path, message) => {
    expect(checkSetup(given).issues).toEqual([
      {
        path: expect.stringMatching(typeof path === "string" ? `^${path}$` : path),
        message: expect.stringContaining(message),
      },
    ]);
  });

  test("text is refused past 10,000 characters, in a message that can be translated", () => {
    expect(checkSetup("palace_players.2".padEnd(10_000)).ok).toBe(true);
    const messages = { problems: { "too-long": ({ limit }) => `Höchstens ${limit} Zeichen` } };
    expect(checkSetup("palace_players.2".padEnd(10_001), { messages }).issues).toEqual([
      { path: "setup", message: "Höchstens 10000 Zeichen" },
    ]);
  });

  test("an object that cannot be read is refused", () => {
    const circular = { game: "palace", players: 2, rules: {} };
    circular.rules.specials = circular;
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    for (const given of [circular, proxy, { game: "palace", players: 2n }])
      expect(checkSetup(given).ok).toBe(false);
  });

  test("any text or value gets issues, or a setup that opens a table", () => {
    const word = fc.constantFrom(
      ..."with match players specials scoring attack runs rank jokers target deals off none 2 -1 T wild __proto__ constructor ~0000 %".split(
        " ",
      ),
    );
    const parts = fc.array(
      fc.array(word, { maxLength: 4 }).map((words) => words.join(".")),
      { maxLength: 3 },
    );
    const texts = fc
      .tuple(fc.constantFrom("palace", "kings-corner"), parts)
      .map(([id, rest]) => [id, "players.2", ...rest].join("_"));
    const objects = fc
      .tuple(fc.constantFrom("players", "rules", "variants", "match"), fc.anything())
      .map(([field, value]) => ({ game: "palace", players: 2, [field]: value }));
    forAll(fc.oneof(texts, objects, fc.anything()), cases(300, 5000), (given) => {
      const check = checkSetup(given);
      if (check.ok) expect(openTable(check.game, check.setup).revision).toBe(0);
      else expect(check.issues[0].message).toMatch(/\w/);
    });
    expect(Object.keys(Object.prototype)).toEqual([]);
  });

  test("a table does not open with a game that lacks the setup's variants", () => {
    expectError(() => openTable(palace, checkSetup("palace_players.2_with.runs").setup), "variant-mismatch");
  });
});

describe("a developer's own variant", () => {
  const own = [
    { name: "no_sevens v1.0", text: { label: "No sevens", rule: "Sevens stay." }, allow: () => true },
  ];
  const { name } = own[0];
  const setup = { game: "palace", players: 2, variants: { [name]: true, runs: true } };

  test("travels in a link, and is refused where it is not known", () => {
    const text = formatSetup(setup);
    expect(encodeURIComponent(text)).toBe(text);
    expect(checkSetup(text, { own }).setup.variants).toEqual(setup.variants);
    expect(checkSetup(text).issues).toMatchObject([{ message: `There is no house rule "${name}"` }]);
  });

  test("is listed in a menu, and comes back with a stored table", () => {
    expect(describeVariants(palace, { own }).at(-1)).toMatchObject({ name, label: "No sevens" });
    const check = checkSetup(setup, { own });
    const stored = viaJson(openTable(check.game, check.setup));
    expect(parseTable(gameFor(stored.state, { own }), stored)).toEqual(stored);
    expectError(() => gameFor(stored.state), "variant-mismatch", "own");
  });
});
