// Seeded games that every platform must play exactly as Node does.

/** Counts the moves, and sends a card round the table now and then. */
const passing = {
  name: "passing",
  data: () => ({ moves: 0 }),
  allow: (view, move) => view.viewer === move.player || "Not the mover's view",
  afterMove(state, { player }, { data, setData, give, seatAfter }) {
    setData({ moves: data.moves + 1 });
    const { hand } = state.players[player];
    if (data.moves % 10 === 9 && hand.length > 1) give(player, seatAfter(player), [hand[0]]);
  },
};

/** One whole game, move by move, as a frontend plays it. */
async function playByViews(lib, bots, game) {
  const random = lib.seededRandom("bots");
  const seats = [bots.botsFor(game).greedy, bots.randomBot, bots.searchBot({ iterations: 2 })];
  const start = game.deal({ players: seats.length, seed: 1 });
  const moves = [];
  const lines = [];
  let state = start;
  while (!game.score(state).over) {
    const [seat] = game.toAct(state);
    const move = await bots.askBot(game, seats[seat], game.viewFor(state, seat), { random });
    const step = game.step(state, game.parseMove(game.formatMove(move), seat));
    const events = game.eventsFor(step.events, 0);
    const moved = lib.transfers(game.viewFor(state, 0), events);
    lines.push([game.legalMoves(state).length, moved.length, ...events.map(game.formatEvent)].join(" "));
    moves.push(move);
    state = step.state;
  }
  const record = JSON.stringify(lib.toRecord(game, start, moves));
  return {
    score: game.score(state),
    frozen: Object.isFrozen(state.players[0].hand),
    lines,
    state,
    loaded: game.parseState(JSON.stringify(state)),
    replayed: lib.replayRecord(game, record).steps.at(-1).state,
  };
}

/** The code of an illegal move's error, if that is an instance of the package's class. */
function refusalCode(lib, game) {
  try {
    return lib.applyMove(game.deal({ players: 2, seed: 1 }), { type: "cheat", player: 0 });
  } catch (error) {
    return error instanceof lib.CardshedError && error.code;
  }
}

/** Plays both games with `cardshed` and `cardshed/bots`, and reports all that happened as JSON. */
export async function play(lib, bots) {
  const report = [];
  for (const game of [lib.palace, lib.kingsCorner]) {
    const { greedy } = bots.botsFor(game);
    report.push({
      firstMoves: lib.legalMoves(game.deal({ players: 2, seed: 1 })),
      refusal: refusalCode(lib, game),
      usual: await playByViews(lib, bots, game),
      varied: await playByViews(lib, bots, game.withVariants(passing)),
      amongBots: await bots.playGame(game, [greedy, bots.randomBot], { seed: 1 }),
    });
  }
  return report;
}

/** As {@link play}, with `cardshed/learn`. */
export function playAsNumbers(lib, { createEnvironment }) {
  return [lib.palace, lib.kingsCorner].map((game) => {
    const env = createEnvironment(game, { players: 2 });
    const legal = new Uint16Array(env.actionCount);
    const observation = new Float32Array(env.observationSize);
    const random = lib.seededRandom(1);
    env.reset(1);
    while (env.seat() >= 0) env.step(legal[Math.floor(random() * env.legalActions(legal))]);
    env.observe(0, observation);
    return { score: env.score(), observation: Array.from(observation) };
  });
}

/** As {@link play}, with `cardshed/table` and `cardshed/variants`. The table is stored and opened on the way. */
export function playAtTable(
  { palace },
  { openTable, parseTable, snapshotFor, submit },
  { gameFor, gameWith },
) {
  const game = gameWith(palace, { attack: { victim: "chosen" }, runs: true, noSpecialFinish: true });
  let table = openTable(game, { players: 3, rules: { jokers: 2 }, seed: "platforms" });
  while (table.state.phase !== "over") {
    if (table.revision === 20) table = parseTable(gameFor(table.state), JSON.stringify(table));
    const [move] = game.legalMoves(table.state);
    table = submit(game, table, move.player, move, { revision: table.revision }).table;
  }
  return snapshotFor(game, table, 0).events.map(game.formatEvent);
}
