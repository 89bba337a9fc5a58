import type { Game as BoardGame, LongFormMove } from "boardgame.io";
import type * as Core from "boardgame.io/core";
import { CardshedError, type Game, type GameTypes, type SafeEvent, type Score, seatsIn } from "cardshed";
import { gameOf, readSetup, type Setup, type SetupData } from "./setup";

/** `G` on the server. */
export interface Table<G extends GameTypes> extends Setup<G> {
  /** `null` until the deal. */
  readonly state: G["state"] | null;
  /** Those of the last move. */
  readonly events: readonly G["event"][];
}

/** `G` on a client. */
export interface TableView<G extends GameTypes> {
  /** `null` until the deal. */
  readonly view: G["view"] | null;
  /** Those of the last move. */
  readonly events: readonly SafeEvent<G>[];
}

/** A cardshed game as boardgame.io takes it. */
export type Adapted<G extends GameTypes> = BoardGame<Table<G>, Record<string, unknown>, SetupData<G>> & {
  readonly name: string;
};

// Spelt out, because "boardgame.io/core" loads in a bundler but not as an ES module in Node.
const INVALID_MOVE: typeof Core.INVALID_MOVE = "INVALID_MOVE";

const ON_SERVER = {
  // A client has only a view, so it cannot work a move out ahead of the server.
  client: false,
  // Players arrange at the same time, and `checkMove` judges each move on the state as it is.
  ignoreStaleStateID: true,
  // Arguments are logged as sent, with whatever else a client put in them.
  redact: true,
} as const satisfies Partial<LongFormMove>;

/**
 * Adapts any game. Its moves are `deal()`, which any player may call once, `move(move)` and `resign()`. A match's
 * `setupData` gives its rules and variants, and `ctx.gameover` is its `Score`. The framework writes to the object
 * that it is given, so each call makes a new one.
 */
export function toBoardGame<G extends GameTypes>(base: Game<G>, name: string = base.id): Adapted<G> {
  type Result = Table<G> | typeof INVALID_MOVE;

  return {
    name,
    disableUndo: true,
    // Every seat is always active: whose turn it is, is in our state.
    turn: { activePlayers: { all: null } as typeof Core.ActivePlayers.ALL },

    validateSetupData(data, players): string | undefined {
      try {
        const setup = readSetup<G>(data);
        gameOf(base, setup).deal({ players, rules: setup.rules });
        return undefined;
      } catch (error) {
        if (error instanceof CardshedError) return error.message;
        throw error;
      }
    },

    // Every client gets this unfiltered, as `initialState`, so it holds no cards.
    setup: (_, data): Table<G> => ({ ...readSetup<G>(data), state: null, events: [] }),

    // `G` is a draft of an older immer. The library copies it, and a new `G` is returned.
    moves: {
      deal: {
        ...ON_SERVER,
        move({ G, ctx }): Result {
          if (G.state) return INVALID_MOVE;
          // No seed: the framework's own comes from the clock, and reaches every client in `initialState`.
          return { ...G, state: gameOf(base, G).deal({ players: ctx.numPlayers, rules: G.rules }) };
        },
      },
      move: {
        ...ON_SERVER,
        move({ G, playerID }, untrusted: unknown): Result {
          if (!G.state) return INVALID_MOVE;
          const game = gameOf(base, G);
          const check = game.checkMove(game.viewFor(G.state, Number(playerID)), untrusted);
          if (!check.ok) return INVALID_MOVE;
          const { state, events } = game.step(G.state, check.move);
          return { ...G, state, events };
        },
      },
      resign: {
        ...ON_SERVER,
        move({ G, playerID }): Result {
          const game = gameOf(base, G);
          const seat = Number(playerID);
          if (!G.state || !seatsIn(game, G.state).includes(seat)) return INVALID_MOVE;
          const { state, events } = game.resign(G.state, seat);
          return { ...G, state, events };
        },
      },
    },

    playerView({ G, playerID }): TableView<G> {
      const game = gameOf(base, G);
      // A spectator has no `playerID`, and `Number(null)` would be seat 0.
      const seat = playerID ? Number(playerID) : null;
      return { view: G.state && game.viewFor(G.state, seat), events: game.eventsFor(G.events, seat) };
    },

    endIf: ({ G }): Score | undefined => (G.state?.ending ? gameOf(base, G).score(G.state) : undefined),
  };
}
