// docs/json.md, read as a schema, against what real games send.
import { readFileSync } from "node:fs";
import { kingsCorner, palace, SPOTS, seededRandom } from "cardshed";
import { gameWith } from "cardshed/variants";
import { expect, test } from "vitest";

const page = readFileSync(new URL("../../docs/json.md", import.meta.url), "utf8");

/** The first two cells of each row under a heading. */
function rowsUnder(heading) {
  const section = page.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^\| `(\S+)` +\| (`.*?`) +\|/gm)].map(([, name, cell]) => [name, cell]);
}

const fieldsUnder = (...headings) =>
  headings.flatMap(rowsUnder).map(([name, type]) => [name, type.slice(1, -1)]);

const eventsUnder = (...headings) =>
  new Map(
    headings
      .flatMap(rowsUnder)
      .map(([type, cell]) => [
        type,
        [
          ["type", "text"],
          ["viewer", "seat or null"],
          ...[...cell.matchAll(/`(\S+): (.*?)`/g)].map((match) => match.slice(1)),
        ],
      ]),
  );

const TYPES = {
  card: (value) => /^([2-9TJQKA][CDHS]|X[RB])$/.test(value) && typeof value === "string",
  hidden: (value) => value === "??",
  seat: (value) => Number.isInteger(value) && value >= 0,
  spot: (value) => SPOTS.includes(value),
  number: Number.isFinite,
  boolean: (value) => typeof value === "boolean",
  text: (value) => typeof value === "string",
  object: (value) => value?.constructor === Object,
  json: (value) => value !== undefined,
};

function isOf(type, value) {
  const [, item] = /^\(?(.*?)\)?\[\]$/.exec(type) ?? [];
  if (item) return Array.isArray(value) && value.every((one) => isOf(item, one));
  return type.split(" or ").some((word) => (TYPES[word] ? TYPES[word](value) : value === JSON.parse(word)));
}

/** Compares objects with their documented fields, and keeps what differs and which fields never came. */
function checker(kinds) {
  const unseen = new Set([...kinds].flatMap(([kind, fields]) => fields.map(([name]) => `${kind}.${name}`)));
  const wrong = new Set();
  function check(kind, object) {
    const rest = { ...object };
    for (const [name, type] of kinds.get(kind) ?? []) {
      const key = name.replace("?", "");
      if (key in rest) unseen.delete(`${kind}.${name}`);
      if (key in rest ? !isOf(type, rest[key]) : key === name) wrong.add(`${kind}.${key} is not ${type}`);
      delete rest[key];
    }
    for (const key of Object.keys(rest)) wrong.add(`${kind}.${key} is not on the page`);
  }
  return { check, unseen, wrong };
}

const swapping = {
  name: "swapping",
  afterMove(_state, { player }, { played, swapHands, seatAfter }) {
    if (played[0]?.[0] === "9") swapHands(player, seatAfter(player));
  },
};

test.each([
  {
    name: "Palace",
    game: palace,
    rules: {
      ...palace.presets.backpacker,
      jokers: 2,
      decks: 2,
      jumpIn: true,
      chanceCard: true,
      opening: "turnUp",
    },
    variants: { bottomToTop: { rank: "J" }, runs: true },
    absent: [],
  },
  {
    name: "Kings Corner",
    game: kingsCorner,
    rules: { clearFullCorners: true, kings: "penalty" },
    variants: { chips: true },
    absent: ["turnBegan.outOfTurn?"],
  },
])("the page has every field of $name, and no other", ({ name, game: plain, rules, variants, absent }) => {
  const game = gameWith(plain, variants).withVariants(swapping);
  const { check, unseen, wrong } = checker(
    new Map([
      ["view", fieldsUnder("Every view", `A ${name} view`)],
      ["player", fieldsUnder(`A ${name} player`)],
      ["moved", fieldsUnder("A moved card")],
      ["score", fieldsUnder("A score")],
      ...eventsUnder("Events of both games", `${name} events`),
    ]),
  );
  for (let seed = 0; seed < 6; seed++) {
    const random = seededRandom(seed);
    let state = game.deal({ players: 4, seed, rules, emptySeats: seed === 1 ? [1, 2] : [] });
    for (let count = 0; state.ending === null && count < 400; count++) {
      const all = game.legalMoves(state);
      const plays = all.filter(({ type }) => type !== "endTurn");
      const moves = plays.length > 0 ? plays : all;
      const step =
        count === 10 && seed < 2
          ? game.resign(state, 3)
          : game.step(state, moves[Math.floor(random() * moves.length)]);
      state = step.state;
      for (const viewer of [0, null]) {
        const view = game.viewFor(state, viewer);
        check("view", view);
        check("score", game.score(view));
        for (const player of view.players) check("player", player);
        for (const event of game.eventsFor(step.events, viewer)) {
          check(event.type, event);
          for (const moved of event.moved ?? []) check("moved", moved);
        }
      }
    }
  }
  expect({ wrong: [...wrong], unseen: [...unseen] }).toEqual({ wrong: [], unseen: absent });
});

test("the page's example is what the game sends", () => {
  const state = palace.deal({ players: 2, seed: 1, rules: { setup: "none" } });
  const { events } = palace.step(state, palace.parseMove("play 5C", 0));
  expect(JSON.parse(/```json\n(.*?)```/s.exec(page)[1])).toEqual(palace.eventsFor(events, 0));
});
