import type { Game as BoardGame, LongFormMove } from "boardgame.io";
import type * as Core from "boardgame.io/core";
import type { Game, GameTypes, SafeEvent, Score } from "cardshed";
import { openTable, snapshotFor, submit, type Table } from "cardshed/table";
import { gameOf, type HouseRules, houseRulesIn, type SetupData, whyNoMatch } from "./setup";

/** `G` on the server. */
export interface ServerState<G extends GameTypes> extends HouseRules<G> {
  /** `null` until the deal. */
  readonly table: Table<G> | null;
}

/** `G` on a client. */
export interface TableView<G extends GameTypes> {
  /** `null` until the deal. */
  readonly view: G["view"] | null;
  /** What the last move did. */
  readonly events: readonly SafeEvent<G>[];
}

/** A cardshed game as boardgame.io takes it. */
export type Adapted<G extends GameTypes> = BoardGame<
  ServerState<G>,
  Record<string, unknown>,
  SetupData<G>
> & {
  readonly name: string;
};

// Spelt out, because "boardgame.io/core" loads in a bundler but not as an ES module in Node.
const INVALID_MOVE: typeof Core.INVALID_MOVE = "INVALID_MOVE";

/** A table's other requests. A match here is one deal with no undo, and its seats belong to the lobby. */
const NOT_MOVES: readonly unknown[] = ["undo", "nextDeal", "leave", "join"];

const ON_SERVER = {
  // A client has only a view, so it cannot work a move out ahead of the server.
  client: false,
  // Players arrange at the same time, so `submit` decides which late moves still hold.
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
  type Result = ServerState<G> | typeof INVALID_MOVE;

  function afterRequest(G: ServerState<G>, playerID: string, request: unknown, revision: unknown): Result {
    if (!G.table) return INVALID_MOVE;
    const answer = submit(gameOf(base, G), G.table, Number(playerID), request, { revision });
    return answer.ok ? { ...G, table: answer.table } : INVALID_MOVE;
  }

  return {
    name,
    disableUndo: true,
    // Every seat is always active: whose turn it is, is in our state.
    turn: { activePlayers: { all: null } as typeof Core.ActivePlayers.ALL },

    validateSetupData: (data, players): string | undefined => whyNoMatch(base, data, players),

    // Every client gets this unfiltered, as `initialState`, so it holds no cards.
    setup: (_, data): ServerState<G> => ({ ...houseRulesIn<G>(data), table: null }),

    // `G` is a draft of an older immer. The library copies it, and a new `G` is returned.
    moves: {
      deal: {
        ...ON_SERVER,
        move({ G, ctx }): Result {
          if (G.table) return INVALID_MOVE;
          // No seed: the framework's own comes from the clock, and reaches every client in `initialState`.
          // The framework counts the deal as move 1, so from here on a revision equals its state ID.
          const options = { players: ctx.numPlayers, rules: G.rules, revision: 1 };
          return { ...G, table: openTable(gameOf(base, G), options) };
        },
      },
      move: {
        ...ON_SERVER,
        // The guard fills in `revision`, which is the state ID that the client had when it moved.
        move({ G, playerID }, request: { readonly type?: unknown } | undefined, revision: unknown): Result {
          if (NOT_MOVES.includes(request?.type)) return INVALID_MOVE;
          return afterRequest(G, playerID, request, revision);
        },
      },
      resign: {
        ...ON_SERVER,
        move: ({ G, playerID }): Result => afterRequest(G, playerID, { type: "resign" }, G.table?.revision),
      },
    },

    playerView({ G, playerID }): TableView<G> {
      if (!G.table) return { view: null, events: [] };
      // A spectator has no `playerID`, and `Number(null)` would be seat 0.
      const seat = playerID ? Number(playerID) : null;
      const { view, events } = snapshotFor(gameOf(base, G), G.table, seat, { since: G.table.revision - 1 });
      return { view, events };
    },

    endIf({ G }): Score | undefined {
      if (!G.table) return undefined;
      const game = gameOf(base, G);
      return snapshotFor(game, G.table, null, { since: G.table.revision }).finished
        ? game.score(G.table.state)
        : undefined;
    },
  };
}
