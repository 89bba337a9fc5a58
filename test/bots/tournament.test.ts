import { readFileSync } from "node:fs";
import { kingsCorner, palace, recordDeal, replayRecord, seededRandom } from "cardshed";
import { kingsCornerBots, palaceBots, playGame, randomBot, standings, tournament } from "cardshed/bots";
import { describe, expect, test } from "vitest";
import { orderFor } from "../../src/bots/tournament/seating";
import { after, expectError, viaJson } from "../support/games";

const { greedy, beginner } = palaceBots;
const thrower = {
  name: "thrower",
  choose: (view, { moves }) => (view.phase === "play" ? view.no.such : moves[0]),
};
const impostor = {
  name: "impostor",
  choose: (view, { moves }) => ({ ...moves[0], player: (view.viewer + 1) % 2 }),
};
const rejection = (code, message) => ({ code, message: expect.stringContaining(message) });

describe("playGame", () => {
  test("gives each bot only its own view and moves, and a game that replays", async () => {
    const spy = (seat) => ({
      name: "spy",
      async choose(view, context) {
        expect([
          view.viewer,
          new Set(view.players[1 - seat].hand).size <= 1,
          view.stock.every((card) => card === "??"),
        ]).toEqual([seat, true, true]);
        expect(context.moves).toEqual(palace.legalMoves(view));
        return greedy.choose(view, context);
      },
    });
    const { start, moves, state, score } = await playGame(palace, [spy(0), spy(1)], {
      seed: 5,
      rules: { jokers: 1 },
    });
    expect(start).toEqual(palace.deal({ players: 2, seed: 5, rules: { jokers: 1 } }));
    expect([palace.replay(start, moves).at(-1), score.over]).toEqual([state, true]);
  });

  test("stops at maxMoves", async () => {
    const { moves, score } = await playGame(palace, [greedy, greedy], { seed: 1, maxMoves: 5 });
    expect([moves.length, score.over]).toEqual([5, false]);
  });

  test("rejects when a bot fails, or an argument is bad", async () => {
    await expect(playGame(palace, [greedy, thrower], { seed: 1 })).rejects.toMatchObject({
      ...rejection("bot-fault", "thrower, in seat 1"),
      cause: expect.any(TypeError),
    });
    const mute = { name: "mute", choose: () => Promise.reject(Object.create(null)) };
    await expect(playGame(palace, [mute, greedy], { seed: 1 })).rejects.toMatchObject(
      rejection("bot-fault", "cannot be shown"),
    );
    await expect(playGame(palace, [greedy, undefined], { seed: 1 })).rejects.toMatchObject(
      rejection("invalid-options", "bots.1"),
    );
    await expect(playGame(palace, [greedy, greedy], {})).rejects.toMatchObject(
      rejection("invalid-options", "options.seed"),
    );
    await expect(playGame(palace, [greedy], { seed: 1 })).rejects.toMatchObject(
      rejection("invalid-options", "from 2 to 12"),
    );
  });
});

describe("tournament", () => {
  const bots = [greedy, beginner, randomBot];

  test("ranges run apart and joined, in any order and through JSON, equal one run", async () => {
    const whole = await tournament(palace, bots, { deals: 7, seed: "cup" });
    const early = await tournament(palace, bots, { deals: 3, seed: "cup" });
    const late = await tournament(palace, bots, { deals: 4, seed: "cup", firstDeal: 3 });
    expect([...early.results, ...late.results]).toEqual(whole.results);
    expect(standings(viaJson([...late.results, ...early.results]))).toEqual(whole.standings);
    expect(whole.results[0].games.map(({ seats }) => seats)).toEqual([
      [0, 1, 2],
      [1, 2, 0],
      [2, 0, 1],
    ]);
    expect(whole.standings.reduce((sum, { winRate }) => sum + winRate, 0)).toBeCloseTo(1);
  });

  test("a game's wins and points go to the bot that had the seat", async () => {
    const [{ seed, games }] = (await tournament(palace, bots, { deals: 1, seed: 2 })).results;
    for (const { seats, wins, points } of games) {
      const { score } = await playGame(
        palace,
        seats.map((bot) => bots[bot]),
        { seed },
      );
      expect([seats.map((bot) => points[bot]), wins[seats[score.winners[0]]]]).toEqual([
        score.points,
        1 / score.winners.length,
      ]);
    }
  });

  test("a shared win is split", async () => {
    const passive = { name: "passive", choose: (_view, { moves }) => moves.at(-1) };
    const scoring = Object.fromEntries([..."23456789TJQKA"].map((rank) => [rank, 0]));
    const { results } = await tournament(kingsCorner, [passive, passive], {
      deals: 1,
      seed: 1,
      rules: { scoring, idleLap: "ends" },
    });
    expect(results[0].games[0]).toMatchObject({ wins: [0.5, 0.5], ending: "blocked" });
  });

  test.each([
    [thrower, "threw TypeError"],
    [impostor, "not-your-turn"],
  ])("a bot that fails forfeits, and the report reproduces it: %#", async (bad, message) => {
    const run = await tournament(palace, [greedy, bad], { deals: 2, seed: 1, rules: { jokers: 2 } });
    expect(run.standings).toMatchObject([
      { winRate: 1, faults: 0 },
      { winRate: 0, faults: 4 },
    ]);
    const [
      {
        seed,
        rules,
        games: [{ fault }],
      },
    ] = run.results;
    expect(fault).toMatchObject({ bot: 1, message: expect.stringContaining(message) });
    expect(palace.toAct(after(palace, palace.deal({ players: 2, seed, rules }), ...fault.moves))).toContain(
      1,
    );
  });

  test("it reports progress, and a timer can abort it", async () => {
    const done = [];
    const pair = [kingsCornerBots.greedy, randomBot];
    await tournament(kingsCorner, pair, {
      deals: 2,
      firstDeal: 5,
      seed: 1,
      onProgress: (at) => done.push([at.done, at.total, at.result.deal]),
    });
    expect(done).toEqual([
      [1, 2, 5],
      [2, 2, 6],
    ]);
    const endless = tournament(kingsCorner, pair, { deals: 1e9, seed: 1, signal: AbortSignal.timeout(20) });
    await expect(endless).rejects.toMatchObject(rejection("aborted", "aborted after"));
  });

  test.each([3, 4, 5])(
    "with %i seats every bot has every neighbour equally often, and identical bots do alike",
    async (seats) => {
      const { greedy: plain, beginner: weak } = kingsCornerBots;
      const deals = { 3: 200, 4: 120, 5: 96 }[seats];
      const { results, standings: rows } = await tournament(
        kingsCorner,
        [...Array(seats - 1).fill(plain), weak],
        { deals, seed: "st" },
      );
      const pairs = results.flatMap(({ games }) =>
        games[0].seats.map((bot, seat, all) => `${bot} ${all[(seat + 1) % seats]}`),
      );
      expect([...new Set(pairs)].map((pair) => pairs.filter((other) => other === pair).length)).toEqual(
        Array(seats * (seats - 1)).fill(deals / (seats - 1)),
      );
      const rates = rows.slice(0, -1).map(({ winRate }) => winRate);
      expect(Math.max(...rates) - Math.min(...rates)).toBeLessThan(0.09);
      expect(rows.map(({ name }) => name)).toEqual([...rates.map((_, i) => `greedy #${i + 1}`), "beginner"]);
    },
  );

  test("a short run at a large table mixes the neighbours too", () => {
    const orders = Array.from({ length: 110 }, (_, deal) => orderFor(deal, 12));
    expect(orders.every((order) => new Set(order).size === 12)).toBe(true);
    const pairs = orders.flatMap((order) => order.map((bot, seat) => `${bot} ${order[(seat + 1) % 12]}`));
    // Each pair is due ten times.
    expect(Math.max(...pairs.map((pair) => pairs.filter((other) => other === pair).length))).toBeLessThan(25);
  });

  test("a recorded game replays to its places, and a forfeit puts its bot last", async () => {
    const run = await tournament(palace, bots, {
      deals: 1,
      seed: 3,
      record: true,
      goal: "notLast",
      rules: { playOn: true },
    });
    const [{ seed, rules, games, goal }] = run.results;
    for (const { seats, moves, places } of games) {
      const { steps } = replayRecord(palace, {
        format: 1,
        start: palace.deal({ players: 3, seed, rules }),
        moves,
      });
      expect([goal, seats.map((bot) => places[bot])]).toEqual([
        "notLast",
        palace.score(steps.at(-1).state).places,
      ]);
    }
    const forfeits = await tournament(palace, [greedy, thrower, greedy], { deals: 1, seed: 1 });
    expect(forfeits.standings).toMatchObject([
      { meanPlace: 1, lastRate: 0, winsByForfeit: 1.5 },
      { meanPlace: 3, lastRate: 1, winsByForfeit: 0 },
      {},
    ]);
  });

  test("onProgress is awaited, its rejection passes through, and stopWhen ends the run normally", async () => {
    const order = [];
    const onProgress = ({ done }) => new Promise((resume) => setTimeout(() => resume(order.push(done)), 1));
    const stopWhen = ({ length }) => order.push(`asked at ${length}`) && length === 2;
    const { results } = await tournament(palace, bots, { deals: 9, seed: 1, onProgress, stopWhen });
    expect([results.length, order]).toEqual([2, [1, "asked at 1", 2, "asked at 2"]]);
    const mine = new RangeError("disk full");
    await expect(
      tournament(palace, bots, { deals: 9, seed: 1, onProgress: () => Promise.reject(mine) }),
    ).rejects.toBe(mine);
  });

  test("a signal ends a game whose bot hangs", async () => {
    const hung = { name: "hung", choose: () => new Promise(() => {}) };
    const run = tournament(palace, [hung, greedy], { deals: 1, seed: 1, signal: AbortSignal.timeout(20) });
    await expect(run).rejects.toMatchObject(rejection("aborted", "after 0 of 1 deals"));
    const controller = new AbortController();
    const stopWhen = () => new Promise(() => controller.abort());
    const undecided = tournament(palace, bots, { deals: 2, seed: 1, stopWhen, signal: controller.signal });
    await expect(undecided).rejects.toMatchObject(rejection("aborted", "after 1 of 2 deals"));
  });

  test("results from before an option or places existed join new ones", async () => {
    const { results } = await tournament(palace, bots, { deals: 2, seed: 1 });
    const { jumpIn: _, burnCount: __, ...rules } = results[0].rules;
    const old = { ...results[0], rules, games: results[0].games.map(({ places: _places, ...game }) => game) };
    const { meanPlace, lastRate, lastInterval, ...rest } = standings(results)[0];
    expect([standings([old, results[1]])[0], meanPlace > 0, lastRate <= lastInterval[1]]).toStrictEqual([
      rest,
      true,
      true,
    ]);
    const cyclic = { ...rules };
    cyclic.self = cyclic;
    expectError(() => standings([results[1], { ...old, rules: cyclic }]), "invalid-options", "holds itself");
  });

  test.each([
    { goal: "fun" },
    { record: 1 },
    { stopWhen: true },
    { deals: 0 },
    { firstDeal: -1 },
    { onProgress: 1 },
    { signal: {} },
    { games: 1 },
  ])("it refuses %j", async (bad) => {
    await expect(tournament(palace, bots, { deals: 1, seed: 1, ...bad })).rejects.toMatchObject(
      rejection("invalid-options", Object.keys(bad)[0]),
    );
  });
});

describe("standings", () => {
  const dealOf = (deal, wins) => ({
    format: 1,
    game: "palace",
    variants: [],
    rules: { decks: 1, jokers: 0 },
    deal,
    seed: `s/${deal}`,
    names: ["a", "b"],
    games: wins.map((won) => ({
      seats: [0, 1],
      wins: [won, 1 - won],
      points: [1 - won, 4 * won],
      ending: "out",
    })),
  });

  // `alike` is how often a deal's second game just repeats the first, which an interval over games would miss.
  test.each([
    [0.5, 0, 100],
    [0.8, 0, 100],
    [0.65, 0.9, 60],
    [0.9, 0.5, 200],
  ])("the interval covers a true rate of %d about 95%% of the time", (rate, alike, deals) => {
    const random = seededRandom(rate);
    let covered = 0;
    for (let run = 0; run < 1000; run++) {
      const results = Array.from({ length: deals }, (_, deal) => {
        const first = Number(random() < rate);
        return dealOf(deal, [first, random() < alike ? first : Number(random() < rate)]);
      });
      const [low, high] = standings(results)[0].interval;
      if (low <= rate && rate <= high) covered++;
    }
    expect(covered).toBeGreaterThan(930);
    expect(covered).toBeLessThan(980);
  });

  test("a sweep of a few deals proves little", () => {
    const [first, second] = standings([dealOf(0, [1, 1]), dealOf(1, [1, 1])]);
    expect([first.winRate, first.interval[1], second.interval[0], second.meanPoints]).toEqual([1, 1, 0, 4]);
    expect(first.interval[0]).toBeLessThan(0.5);
  });

  test("results that do not belong together are refused", () => {
    const one = dealOf(0, [1]);
    expect(standings([])).toEqual([]);
    expectError(() => standings([one, one]), "invalid-options", "repeats deal 0");
    for (const [field, value] of Object.entries({
      names: ["b", "a"],
      game: "kings-corner",
      variants: ["chips"],
      variantSettings: { attack: { rank: "J" } },
      goal: "points",
      rules: { decks: 2, jokers: 0 },
    })) {
      expectError(
        () => standings([one, { ...dealOf(1, [1]), [field]: value }]),
        "invalid-options",
        `its ${field}`,
      );
    }
    expect(standings([one, { ...dealOf(1, [1]), rules: { jokers: 0, decks: 1 } }])[0].winRate).toBe(1);
    for (const junk of [[one], dealOf(0, [5])])
      expectError(() => standings([junk]), "invalid-options", "not a deal's result");
    expectError(() => standings([{ ...one, format: 2 }]), "invalid-options", "newer format");
  });

  test("a result with a wrong field is refused, and the field is named", () => {
    const one = dealOf(0, [1]);
    for (const [field, value] of [
      ...["x", "2", 0, null, undefined].map((format) => ["format", format]),
      ["game", "chess"],
      ["variants", "chips"],
      ["variantSettings", []],
      ["rules", 1],
      ["goal", "fun"],
      ["deal", -1],
      ["games", [{ ...one.games[0], fault: { bot: 2 } }]],
    ]) {
      expectError(() => standings([{ ...one, [field]: value }]), "invalid-options", `results.0.${field}`);
    }
  });

  test("both intervals of equal bots are centred on an even share", async () => {
    const rows = (
      await tournament(kingsCorner, Array(5).fill(kingsCornerBots.greedy), { deals: 12, seed: 1 })
    ).standings;
    for (const { interval, lastInterval, lastRate } of rows) {
      expect((interval[0] + interval[1]) / 2).toBeCloseTo(0.2, 9);
      expect((lastInterval[0] + lastInterval[1]) / 2).toBeCloseTo(lastRate, 1);
    }
  });

  test.each([0.05, 0.2, 0.6])("at a table of five the intervals cover a true rate of %d", (rate) => {
    const random = seededRandom(rate);
    const gameOf = () => {
      const [winner, loser] = random() < rate ? [0, 1] : [2, 3];
      const places = [0, 1, 2, 3, 4].map((bot) => (bot === winner ? 1 : bot === loser ? 5 : 2));
      return { places, wins: places.map((place) => Number(place === 1)), points: places };
    };
    const covered = [0, 0];
    for (let run = 0; run < 300; run++) {
      const [first, second] = standings(
        Array.from({ length: 20 }, (_, deal) => ({
          ...dealOf(deal, []),
          names: [..."abcde"],
          games: Array.from({ length: 5 }, gameOf),
        })),
      );
      for (const [i, [low, high]] of [first.interval, second.lastInterval].entries())
        if (low <= rate && rate <= high) covered[i]++;
    }
    expect(Math.min(...covered) / 300).toBeGreaterThan(0.92);
  });

  test("results and a score sheet of format 1 still open", () => {
    const {
      results,
      standings: table,
      match,
    } = JSON.parse(readFileSync("test/fixtures/records-1.json", "utf8"));
    expect(standings(results)).toEqual(table.map((row, bot) => ({ ...row, winsByForfeit: [2, 0][bot] })));
    expect(recordDeal(match, { over: true, points: [0, 30], places: [1, 2] })).toMatchObject({
      totals: [3, 30],
      winners: [0],
    });
  });
});
