// Moves a second in random four-player games, by several routes through the same rules, all in one process.
import { type Game, type GameTypes, kingsCorner, palace, seededRandom } from "cardshed";
import { createEnvironment } from "cardshed/learn";
import { aroundApplyMove, onDrafts } from "./boardgame-io";
import { MACHINE, medianRates, type Task } from "./measure";

const PLAYERS = 4;

/** Plays one game from a dealt state, and gives the number of moves. */
export type Route<G extends GameTypes> = (start: G["state"]) => number;

const random = seededRandom("bench");

function pick<Move>(moves: readonly Move[]): Move {
  return moves[Math.floor(random() * moves.length)]!;
}

function routesFor<G extends GameTypes>(game: Game<G>): Record<string, Route<G>> {
  const env = createEnvironment(game, { players: PLAYERS });
  const legal = new Uint16Array(env.actionCount);
  return {
    "boardgame.io": onDrafts(game, pick),
    "boardgame.io round applyMove": aroundApplyMove(game, pick),
    applyMove(start) {
      let state = start;
      let count = 0;
      for (let moves = game.legalMoves(state); moves.length > 0; moves = game.legalMoves(state), count++) {
        state = game.applyMove(state, pick(moves));
      }
      return count;
    },
    simulate(start) {
      const simulation = game.simulate(start);
      let count = 0;
      for (let moves = simulation.moves(); moves.length > 0; moves = simulation.moves(), count++)
        simulation.play(pick(moves));
      return count;
    },
    "cardshed/learn"(start) {
      env.load(start);
      let count = 0;
      for (; env.seat() >= 0; count++) env.step(legal[Math.floor(random() * env.legalActions(legal))]!);
      return count;
    },
  };
}

interface Run {
  readonly game: string;
  readonly route: string;
  readonly play: Task;
}

function runsFor<G extends GameTypes>(game: Game<G>): Run[] {
  const deals = Array.from({ length: 200 }, (_, seed) => game.deal({ players: PLAYERS, seed }));
  return Object.entries(routesFor(game)).map(([route, play]) => ({
    game: game.id,
    route,
    play: (deal) => play(deals[deal % deals.length]!),
  }));
}

const runs = [...runsFor(palace), ...runsFor(kingsCorner)];
const rates = medianRates(
  runs.map(({ play }) => play),
  { warmUpMs: 2000, rounds: 11, roundMs: 400 },
);

function median(game: string, route: string): number {
  return rates[runs.findIndex((run) => run.game === game && run.route === route)]!;
}

console.log(MACHINE);
console.table(
  runs.map(({ game, route }) => ({
    game,
    route,
    "moves/s": Math.round(median(game, route)),
    "times boardgame.io": Number((median(game, route) / median(game, "boardgame.io")).toFixed(1)),
    "times simulate": Number((median(game, route) / median(game, "simulate")).toFixed(2)),
  })),
);
