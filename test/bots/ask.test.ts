import { kingsCorner, palace } from "cardshed";
import { askBot, askInterrupt, kingsCornerBots, palaceBots, playGame } from "cardshed/bots";
import { expect, test } from "vitest";
import { moveOf, withHands } from "../support/games";

const rejection = (code, message) => ({ code, message: expect.stringContaining(message) });
const state = withHands(palace, ["9C 9D", "8H 4S", "8S 3C"], {
  pile: ["8C", "8D"],
  rules: { jumpIn: true, burnCount: 3 },
});
const view = palace.viewFor(state, 0);

test("askBot builds the context, and gives a clean move", async () => {
  const events = palace.eventsFor([{ type: "turnBegan", player: 0 }], 0);
  const seen = [];
  const bot = {
    name: "spy",
    choose: async (_view, context) => seen.push(context) && { ...context.moves[0], note: 1 },
  };
  expect(await askBot(palace, bot, view, { events, goal: "notLast" })).toStrictEqual(
    moveOf(palace, "0 play 9C"),
  );
  expect(seen).toEqual([
    { game: palace, moves: palace.legalMoves(view), random: Math.random, events, goal: "notLast" },
  ]);
});

test("askBot rejects a bot's fault, and a wrong question", async () => {
  const { greedy } = palaceBots;
  for (const [asked, code, message] of [
    [
      () => askBot(palace, { name: "cheat", choose: () => moveOf(palace, "0 pickUp") }, view),
      "bot-fault",
      "cheat moved illegally (must-play)",
    ],
    [
      () => askBot(palace, { name: "rude", choose: () => Promise.reject("x".repeat(999)) }, view),
      "bot-fault",
      "x…",
    ],
    [
      () => askBot(palace, { name: "quitter", choose: () => ({ type: "resign", player: 0 }) }, view),
      "bot-fault",
      "quitter tried to resign",
    ],
    [() => askBot(palace, greedy, state), "invalid-options", "viewFor"],
    [() => askBot(palace, {}, view), "invalid-options", "bot must be"],
    [
      () => askBot(palace, greedy, palace.viewFor(withHands(palace, ["5H", "6H"]), 1)),
      "invalid-options",
      "no moves",
    ],
    [
      () => askBot(palace, greedy, view, { events: [{ type: "drew", player: 1, cards: ["8H"] }] }),
      "invalid-options",
      "eventsFor",
    ],
  ]) {
    await expect(asked()).rejects.toMatchObject(rejection(code, message));
  }
});

test("askInterrupt gives a jump, or null for a seat or a bot that has none", async () => {
  const polite = { name: "polite", choose: palaceBots.greedy.choose };
  const answers = [
    [palaceBots.expert, 1],
    [polite, 1],
    [palaceBots.greedy, 0],
  ].map(([bot, seat]) => askInterrupt(palace, bot, palace.viewFor(state, seat)));
  expect(await Promise.all(answers)).toEqual([moveOf(palace, "1 play 8H"), null, null]);
});

test("playGame asks those who may jump in, clockwise, before the seat on turn", async () => {
  const asked = [];
  const bot = (jumps) => ({
    name: "noting",
    choose: ({ viewer }, { moves }) => asked.push(`choose ${viewer}`) && moves[0],
    interrupt: ({ viewer }, { moves }) => (asked.push(`interrupt ${viewer}`) && jumps ? moves[0] : null),
  });
  const game = { ...palace, deal: () => state };
  await playGame(game, [bot(false), bot(false), bot(false)], { seed: 1, maxMoves: 1 });
  expect(asked).toEqual(["interrupt 1", "interrupt 2", "choose 0"]);
  expect((await playGame(game, [bot(true), bot(false), bot(true)], { seed: 1, maxMoves: 1 })).moves).toEqual([
    moveOf(palace, "2 play 8S"),
  ]);
  const rude = { ...bot(false), interrupt: () => moveOf(palace, "1 play 4S") };
  await expect(playGame(game, [rude, rude, rude], { seed: 1 })).rejects.toMatchObject(
    rejection("bot-fault", "in seat 1"),
  );
});

test("a bot gets its goal and its safe events so far, and is told when the game is over", async () => {
  const [contexts, endings] = [[], []];
  const { greedy } = kingsCornerBots;
  const spy = {
    name: "spy",
    choose: (seen, context) => contexts.push(context) && greedy.choose(seen, context),
    gameOver(seen, { events }) {
      endings.push([seen.ending, events.at(-1).type]);
      throw new Error("ignored");
    },
  };
  const { start, moves } = await playGame(kingsCorner, [greedy, spy], { seed: 1, goal: "points" });
  const states = kingsCorner.replay(start, moves);
  const told = moves.map((move, i) => kingsCorner.eventsFor(kingsCorner.step(states[i], move).events, 1));
  const wanted = moves.flatMap(({ player }, i) =>
    player === 1 ? [["points", told.slice(0, i).flat()]] : [],
  );
  expect([contexts.map(({ goal, events }) => [goal, events]), endings]).toEqual([wanted, [["out", "ended"]]]);
});

test("a signal ends a game whose bot hangs, and one whose bots never pause", async () => {
  const hung = { name: "hung", choose: () => new Promise(() => {}) };
  const endless = { name: "endless", choose: (seen, { moves }) => moves.at(seen.pile.length > 0 ? -1 : 0) };
  const rules = { pickUpAnyTime: true, specials: { T: [] }, stalemateAfter: null };
  for (const bot of [hung, endless]) {
    const signal = AbortSignal.timeout(20);
    const game = playGame(palace, [bot, bot, bot], { seed: 1, rules, maxMoves: 1e9, signal });
    await expect(game).rejects.toMatchObject({ code: "aborted", cause: { name: "TimeoutError" } });
  }
});
