import type { Game as BoardGame, LongFormMove } from "boardgame.io";
import type * as Core from "boardgame.io/core";
import { CardshedError, type Game, type GameTypes, type SafeEvent, type Score } from "cardshed";

/** `G` on the server. */
export interface Table<G extends GameTypes> {
  /** The match's `setupData`. */
  readonly rules: G["options"] | undefined;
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
export type Adapted<G extends GameTypes> = BoardGame<Table<G>, Record<string, unknown>, G["options"]> & {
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
 * Adapts any game, with or without variants. Its moves are `deal()`, which any player may call once, and
 * `move(move)`. A match's `setupData` is its house rules, and `ctx.gameover` its `Score`. The framework
 * writes to the object that it is given, so each call makes a new one.
 */
export function toBoardGame<G extends GameTypes>(game: Game<G>, name: string = game.id): Adapted<G> {
  return {
    name,
    disableUndo: true,
    // Every seat is always active: whose turn it is, is in our state.
    turn: { activePlayers: { all: null } as typeof Core.ActivePlayers.ALL },

    validateSetupData(rules, players): string | undefined {
      try {
        game.deal({ players, rules });
        return undefined;
      } catch (error) {
        if (error instanceof CardshedError) return error.message;
        throw error;
      }
    },

    // Every client gets this unfiltered, as `initialState`, so it holds no cards.
    setup: (_, rules): Table<G> => ({ rules, state: null, events: [] }),

    moves: {
      deal: {
        ...ON_SERVER,
        move({ G: { rules, state }, ctx }): Table<G> | typeof INVALID_MOVE {
          if (state) return INVALID_MOVE;
          // No seed: the framework's own comes from the clock, and reaches every client in `initialState`.
          return { rules, state: game.deal({ players: ctx.numPlayers, rules }), events: [] };
        },
      },
      move: {
        ...ON_SERVER,
        // `state` is a draft of an older immer. The library copies it, and a new `G` is returned.
        move({ G: { rules, state }, playerID }, untrusted: unknown): Table<G> | typeof INVALID_MOVE {
          if (!state) return INVALID_MOVE;
          const check = game.checkMove(game.viewFor(state, Number(playerID)), untrusted);
          if (!check.ok) return INVALID_MOVE;
          const next = game.step(state, check.move);
          return { rules, state: next.state, events: next.events };
        },
      },
    },

    playerView({ G: { state, events }, playerID }): TableView<G> {
      // A spectator has no `playerID`, and `Number(null)` would be seat 0.
      const seat = playerID ? Number(playerID) : null;
      return { view: state && game.viewFor(state, seat), events: game.eventsFor(events, seat) };
    },

    endIf: ({ G: { state } }): Score | undefined => (state?.ending ? game.score(state) : undefined),
  };
}
