// The yardstick: the same games through boardgame.io's reducer, with undo off.
import { createRequire } from "node:module";
import type { Game, GameTypes } from "cardshed";
// From the source, so that running on boardgame.io's drafts does not slow the built package's copy of the rules.
import type { Game as SourceGame } from "../../src/core/api/game";
import { partsOf } from "../../src/core/parts";
import type { Route } from "./speed";

// Otherwise boardgame.io checks after every move that the state can be serialised, as no server would.
process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");
const { original }: { original: <T>(draft: T) => T } = createRequire(
  require.resolve("boardgame.io/internal"),
)("immer");

type Pick = <Move>(moves: readonly Move[]) => Move;

/** boardgame.io's `G`. */
interface Holder<G extends GameTypes> {
  readonly state: G["state"];
}

function throughReducer<G extends GameTypes>(
  makeMove: (holder: Holder<G>, move: G["move"]) => Holder<G> | undefined,
  movesIn: (state: G["state"]) => readonly G["move"][],
  pick: Pick,
): Route<G> {
  const game = {
    setup: (_: unknown, state: G["state"]): Holder<G> => ({ state }),
    disableUndo: true,
    turn: { activePlayers: { all: "play" }, stages: { play: {} } },
    moves: { move: ({ G }: { G: Holder<G> }, move: G["move"]) => makeMove(G, move) },
  };
  const reducer = CreateGameReducer({ game });
  return (start) => {
    let store: { G: Holder<G> } = InitializeGame({
      game,
      numPlayers: start.players.length,
      setupData: start,
    });
    let count = 0;
    for (let moves = movesIn(start); moves.length > 0; moves = movesIn(store.G.state), count++) {
      const move = pick(moves);
      const before = store.G.state;
      store = reducer(store, {
        type: "MAKE_MOVE",
        payload: { type: "move", args: [move], playerID: `${move.player}` },
      });
      if (store.G.state === before) throw new Error("boardgame.io dropped a move");
    }
    return count;
  };
}

/** immer does not draft an instance of a class. The options never change, so drafting them would be unfairly slow. */
class UndraftedRules {}

/** A boardgame.io game as they are written: the move is checked, and the rules change the draft. */
export function onDrafts<G extends GameTypes>(game: Game<G>, pick: Pick): Route<G> {
  const { engine, hooks } = partsOf(game as unknown as SourceGame<G>);
  const listing = { hooks, grouped: false };
  const play = throughReducer<G>(
    (draft, move) => {
      if (engine.checkMove(original(draft).state, move, listing))
        throw new Error("An illegal move was listed");
      engine.perform(draft.state, move, { engine, hooks, revealed: false });
      return undefined;
    },
    (state) => engine.toAct(state).flatMap((seat) => engine.movesOf(state, seat, listing)),
    pick,
  );
  return (start) => play({ ...start, rules: Object.assign(new UndraftedRules(), start.rules) });
}

/** The least that the framework can cost: it is handed each finished state, and drafts nothing. */
export function aroundApplyMove<G extends GameTypes>(game: Game<G>, pick: Pick): Route<G> {
  return throughReducer<G>(
    (draft, move) => ({ state: game.applyMove(original(draft).state, move) }),
    game.legalMoves,
    pick,
  );
}
