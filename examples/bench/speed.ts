// Moves a second in random four-player games, by several routes through the same rules, all in one process.
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { kingsCorner, palace, seededRandom } from "cardshed";
// From the source, so that running on boardgame.io's drafts does not slow the built package's copy of the rules.
import { engine as kingsCornerEngine } from "../../src/kings-corner/engine";
import { engine as palaceEngine } from "../../src/palace/engine";

// Otherwise boardgame.io checks after every move that the state can be serialised, as no server would.
process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");
const { original } = createRequire(require.resolve("boardgame.io/internal"))("immer");

const WARM_UP_MS = 2000;
const ROUNDS = 11;
const ROUND_MS = 400;
const PLAYERS = 4;

const random = seededRandom("bench");
const pick = (moves) => moves[Math.floor(random() * moves.length)];

/** Games through boardgame.io's reducer, with undo off and one move that is given `G` and ours. */
function throughBoardgame(makeMove, movesIn) {
  const game = {
    setup: (_, state) => ({ state }),
    disableUndo: true,
    turn: { activePlayers: { all: "play" }, stages: { play: {} } },
    moves: { move: ({ G }, move) => makeMove(G, move) },
  };
  const reducer = CreateGameReducer({ game });
  return (start) => {
    let store = InitializeGame({ game, numPlayers: PLAYERS, setupData: start });
    let count = 0;
    for (let moves = movesIn(start); moves.length > 0; moves = movesIn(store.G.state), count++) {
      const move = pick(moves);
      const before = store.G.state;
      const payload = { type: "move", args: [move], playerID: `${move.player}` };
      store = reducer(store, { type: "MAKE_MOVE", payload });
      if (store.G.state === before) throw new Error("boardgame.io dropped a move");
    }
    return count;
  };
}

/** Each route plays one game from a dealt state, and gives the number of moves. */
const routes = {
  // A boardgame.io game as they are written: the move is checked, and the rules change the draft `G`.
  "boardgame.io": (game) => {
    const engine = { palace: palaceEngine, "kings-corner": kingsCornerEngine }[game.id];
    const contextOf = ({ rules }) => ({ rules, grouped: false });
    return throughBoardgame(
      (G, move) => {
        const { state } = original(G);
        if (engine.refusalOf(state, move, contextOf(state))) throw new Error("An illegal move was listed");
        engine.perform(G.state, move, contextOf(state));
      },
      (state) => engine.toAct(state).flatMap((seat) => engine.movesOf(state, seat, contextOf(state))),
    );
  },
  // The least that the framework can cost: it is handed each finished state, and drafts nothing.
  "boardgame.io round applyMove": (game) =>
    throughBoardgame((G, move) => ({ state: game.applyMove(original(G).state, move) }), game.legalMoves),
  applyMove: (game) => (start) => {
    let state = start;
    let count = 0;
    for (let moves = game.legalMoves(state); moves.length > 0; moves = game.legalMoves(state), count++) {
      state = game.applyMove(state, pick(moves));
    }
    return count;
  },
  simulate: (game) => (start) => {
    const simulation = game.simulate(start);
    let count = 0;
    for (let moves = simulation.moves(); moves.length > 0; moves = simulation.moves(), count++) {
      simulation.play(pick(moves));
    }
    return count;
  },
};

function movesPerSecond({ play, deals }, milliseconds) {
  const began = performance.now();
  let moves = 0;
  for (let i = 0; performance.now() - began < milliseconds; i++) moves += play(deals[i % deals.length]);
  return (1000 * moves) / (performance.now() - began);
}

const runs = [palace, kingsCorner].flatMap((game) => {
  const deals = Array.from({ length: 200 }, (_, seed) => game.deal({ players: PLAYERS, seed }));
  return Object.entries(routes).map(([route, build]) => ({
    game: game.id,
    route,
    play: build(game),
    deals,
    rates: [],
  }));
});
for (const run of runs) movesPerSecond(run, WARM_UP_MS);
// The routes take turns, so that a busy spell of the machine does not fall on one alone.
for (let round = 0; round < ROUNDS; round++) {
  for (const run of runs) {
    // Not counted, or one route would pay for the garbage of the one before.
    movesPerSecond(run, ROUND_MS / 2);
    run.rates.push(movesPerSecond(run, ROUND_MS));
  }
}

const median = ({ rates }) => rates.sort((a, b) => a - b)[(ROUNDS - 1) / 2];
console.log(`Node ${process.versions.node}, ${cpus()[0].model}`);
console.table(
  runs.map((run) => ({
    game: run.game,
    route: run.route,
    "moves/s": Math.round(median(run)),
    "times boardgame.io": Number(
      (median(run) / median(runs.find(({ game }) => game === run.game))).toFixed(1),
    ),
  })),
);
