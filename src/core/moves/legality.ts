import type { GameMembers } from "../api/game";
import type { GameTypes } from "../api/types";
import type { Engine, LegalityContext, Objection } from "../engine";
import { isView } from "../state/views";
import { unfrozenCopyOf } from "../state/working-copy";
import { refusalOf } from "../text/format";
import type { Hooks } from "../variants/compose";
import { legalityContext, seatHooks } from "../variants/seat-hooks";
import { readMove } from "./read-move";

/** Lists and checks the moves of one game, with its variants. Every function takes a state or a view. */
export interface Legality<G extends GameTypes> {
  /** The seats that need not act, but might have a move. */
  readonly mayAct: (state: G["state"]) => readonly number[];
  /** The moves of a seat that must or may act. `context` is used unless a hook needs the seat's view. */
  readonly movesOf: (state: G["state"], seat: number, context: LegalityContext<G>) => G["move"][];
  readonly legalMoves: (state: G["state"]) => G["move"][];
  readonly check: (state: G["state"], move: unknown) => ReturnType<GameMembers<G>["checkMove"]>;
}

/** Whose view something is: `null` for a spectator's, and `undefined` for a state. */
type Viewer = number | null | undefined;

function viewerOf(stateOrView: object): Viewer {
  return isView(stateOrView) ? stateOrView.viewer : undefined;
}

/** The {@link Legality} of a game. */
export function createLegality<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): Legality<G> {
  const needsView = Boolean(hooks.veto ?? hooks.plays ?? hooks.choices);

  const mayAct: Legality<G>["mayAct"] = (state) =>
    engine.extraPlays?.mayAct(state, hooks.plays !== undefined) ?? [];

  const movesOf: Legality<G>["movesOf"] = (state, seat, context) =>
    needsView ? seatHooks(engine, hooks, state, seat).moves : engine.movesOf(state, seat, context);

  const turnObjection = (state: G["state"], seat: number, viewer: Viewer): Objection | undefined => {
    if (state.ending !== null) return ["game-over", { kind: "game-over" }];
    if (viewer !== undefined && viewer !== seat) {
      return ["not-your-turn", { kind: viewer === null ? "only-watching" : "not-your-seat" }];
    }
    if (engine.toAct(state).includes(seat) || mayAct(state).includes(seat)) return undefined;
    return ["not-your-turn", { kind: "not-your-turn" }];
  };

  const checked = (state: G["state"], input: unknown, viewer: Viewer): G["move"] | Objection => {
    const move = readMove(engine, input, state.players.length, hooks.choices !== undefined);
    if (Array.isArray(move)) return move;
    const early = engine.earlyObjectionTo?.(state, move) ?? turnObjection(state, move.player, viewer);
    if (early) return early;
    if (!needsView) return engine.objectionTo(state, move, legalityContext(hooks, state.rules)) ?? move;
    const { context, check } = seatHooks(engine, hooks, state, move.player);
    return engine.objectionTo(state, move, context) ?? check(move);
  };

  return {
    mayAct,
    movesOf,
    legalMoves(given) {
      const state = unfrozenCopyOf(engine, given);
      const viewer = viewerOf(given);
      const context = legalityContext(hooks, state.rules);
      const must = engine.toAct(state);
      const may = mayAct(state);
      if (viewer === undefined && must.length === 1 && may.length === 0)
        return movesOf(state, must[0]!, context);
      const seats = [...must, ...may].filter((seat) => viewer === undefined || seat === viewer);
      return seats.length === 1
        ? movesOf(state, seats[0]!, context)
        : seats.flatMap((seat) => movesOf(state, seat, context));
    },
    check(given, input) {
      const move = checked(unfrozenCopyOf(engine, given), input, viewerOf(given));
      return Array.isArray(move) ? refusalOf(engine, move) : { ok: true, move };
    },
  };
}
