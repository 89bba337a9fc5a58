import { kingsCorner, palace } from "cardshed";
import { botRequest, botsFor, palaceBots } from "cardshed/bots";
import { openTable, snapshotFor, submit } from "cardshed/table";
import { describe, expect, test } from "vitest";
import { GAMES, moveOf, viaJson, withHands } from "../support/games";

const { greedy, beginner } = palaceBots;

/** Submits the bots' requests until there is none, and gives the last table. */
async function playOn(game, first, bots, store = (table) => table) {
  let table = first;
  for (;;) {
    const next = await botRequest(game, store(table), bots);
    if (!next) return table;
    const answer = submit(game, table, next.seat, next.request, { revision: next.revision });
    expect(answer.ok).toBe(true);
    table = answer.table;
  }
}

describe.each(GAMES)("$id", (game) => {
  test("bots play a deal with an empty seat to its end, the same way from the same seed and from a stored table", async () => {
    const bots = [botsFor(game).beginner, botsFor(game).greedy, botsFor(game).greedy];
    const rules = game === palace ? { tableSize: 1, withoutRanks: [..."345678"] } : { handSize: 3 };
    const open = () => openTable(game, { players: 3, emptySeats: [1], seed: "bots", rules });
    const [one, two] = [await playOn(game, open(), bots), await playOn(game, open(), bots, viaJson)];
    expect([one.state.ending, one.moves]).toEqual(["out", two.moves]);
  });
});

test("a bot arranges without waiting for a person, and there is no request while only a person can move", async () => {
  const table = openTable(palace, { players: 3, seed: 1, rules: { starter: "dealerLeft" } });
  expect(await botRequest(palace, table, [null, greedy, greedy])).toMatchObject({
    seat: 1,
    request: { type: "arrange" },
    revision: 0,
  });
  const { state } = await playOn(palace, table, [null, greedy, greedy]);
  expect(palace.toAct(state)).toEqual([0]);
});

test("bots that can jump in are asked clockwise before the current player, even if that is a person", async () => {
  const start = withHands(palace, ["9C 9D", "8H 4S", "8S 3C"], {
    pile: ["8C", "8D"],
    rules: { jumpIn: true, burnCount: 3 },
  });
  const table = openTable(palace, { players: 3, start });
  const polite = { ...greedy, interrupt: () => null };
  const requests = [
    [greedy, greedy, greedy],
    [null, polite, greedy],
    [greedy, { name: "slow", choose: greedy.choose }, null],
    [null, polite, polite],
  ].map(async (bots) => (await botRequest(palace, table, bots))?.request ?? null);
  expect(await Promise.all(requests)).toEqual([
    ...["1 play 8H", "2 play 8S", "0 play 9C 9D"].map((text) => moveOf(palace, text)),
    null,
  ]);
});

test.each([
  [undefined, "points"],
  [{ deals: 3, count: "losses" }, "notLast"],
])(
  "a bot gets its seat's events, the goal of the match %j, and new numbers for each move",
  async (match, goal) => {
    const contexts = [];
    const spy = { name: "spy", choose: (_view, context) => contexts.push(context) && context.moves.at(-1) };
    let table = openTable(kingsCorner, { players: 2, seed: 1, match });
    table = await playOn(kingsCorner, table, [spy, null]);
    table = submit(kingsCorner, table, 1, { type: "endTurn", player: 1 }, { revision: 1 }).table;
    await botRequest(kingsCorner, table, [spy, null]);
    const [first, second] = contexts;
    expect([second.goal, second.events]).toEqual([goal, snapshotFor(kingsCorner, table, 0).events]);
    expect([first.events, second.events.length > 0]).toEqual([[], true]);
    expect(first.random()).not.toBe(second.random());
  },
);

test("a bot's fault, a wrong list of bots and a wrong table are rejected", async () => {
  const table = openTable(palace, { players: 2 });
  const quitter = { name: "quitter", choose: () => ({ type: "resign", player: 0 }) };
  for (const [given, bots, code, message] of [
    [table, [quitter, null], "bot-fault", "quitter tried to resign"],
    [table, [beginner], "invalid-options", "each of the 2 seats"],
    [table, [null, undefined], "invalid-options", "bots.1"],
    [table.state, [null, null], "invalid-state", "table"],
  ])
    await expect(botRequest(palace, given, bots)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
});
