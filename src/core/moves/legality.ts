import { freeze } from "immer";
import type { Card } from "../../cards/card";
import { sortCards } from "../../cards/order";
import type { GameTypes, MoveCheck, Refusal, SeatView } from "../api/types";
import type { Engine, LegalityContext } from "../engine";
import { isView, viewOf } from "../state/views";
import { deepCopy, unfrozenCopyOf } from "../state/working-copy";
import type { Hooks } from "../variants/compose";
import { markHookArgument } from "../variants/hook-argument";
import { readMove, refuse } from "./read-move";

/** Lists and checks the moves of one game, with its variants. Every function takes a state or a view. */
export interface Legality<G extends GameTypes> {
  /** The moves of a seat that must act. */
  readonly movesOf: (state: G["state"], seat: number, context: LegalityContext<G>) => G["move"][];
  readonly legalMoves: (state: G["state"]) => G["move"][];
  readonly check: (state: G["state"], move: unknown) => MoveCheck<G>;
}

/** Whose view something is: `null` for a spectator's, and `undefined` for a state. */
type Viewer = number | null | undefined;

function viewerOf(state: object): Viewer {
  return isView(state) ? state.viewer : undefined;
}

/** A move with its cards in the order that `legalMoves` has, so that no hook can tell two orders apart. */
function asListed<M extends object>(move: M): M {
  const entries = Object.entries(move).map(([field, value]: [string, unknown]) => [
    field,
    Array.isArray(value) ? sortCards(value as Card[]) : value,
  ]);
  return freeze(Object.fromEntries(entries), true);
}

/** What moves are judged by under some variants, their vetoes aside. */
export function legalityContext<G extends GameTypes>(
  { fits }: Hooks<G>,
  rules: G["rules"],
  grouped = false,
): LegalityContext<G> {
  return { rules, fits, permits: undefined, grouped };
}

/** The {@link Legality} of a game. */
export function createLegality<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): Legality<G> {
  const { veto } = hooks;

  /** The `allow` hooks at work on one seat, or `undefined` if they would leave it no move. */
  const vetoesOn = (
    state: G["state"],
    seat: number,
    reasonOf: NonNullable<typeof veto>,
  ):
    | { context: LegalityContext<G>; moves: G["move"][]; reason: (move: G["move"]) => string | undefined }
    | undefined => {
    const view = markHookArgument(viewOf(engine, deepCopy(engine, state), seat) as SeatView<G>);
    const reason = (move: G["move"]): string | undefined => reasonOf(view, asListed(move));
    const context = {
      ...legalityContext(hooks, state.rules),
      permits: (move: G["move"]): boolean => reason(move) === undefined,
    };
    const moves = engine.movesOf(state, seat, context);
    return moves.length > 0 ? { context, moves, reason } : undefined;
  };

  const movesOf: Legality<G>["movesOf"] = (state, seat, context) =>
    (veto && vetoesOn(state, seat, veto)?.moves) ?? engine.movesOf(state, seat, context);

  const refusalOf = (state: G["state"], move: G["move"], viewer: Viewer): Refusal | undefined => {
    const early = engine.earlyRefusalOf?.(state, move);
    if (early) return early;
    if (state.ending !== null) return refuse("game-over", "The game is over");
    if (viewer !== undefined && viewer !== move.player) {
      return refuse("not-your-turn", viewer === null ? "A spectator cannot move" : "That is not your seat");
    }
    if (!engine.toAct(state).includes(move.player)) return refuse("not-your-turn", "It is not your turn");
    const vetoes = veto && vetoesOn(state, move.player, veto);
    const refusal = engine.refusalOf(state, move, vetoes?.context ?? legalityContext(hooks, state.rules));
    if (refusal) return refusal;
    const reason = vetoes?.reason(move);
    return reason === undefined ? undefined : refuse("forbidden", reason);
  };

  return {
    movesOf,
    legalMoves(given) {
      const state = unfrozenCopyOf(engine, given);
      const viewer = viewerOf(given);
      const seats = engine.toAct(state).filter((seat) => viewer === undefined || seat === viewer);
      const context = legalityContext(hooks, state.rules);
      return seats.length === 1
        ? movesOf(state, seats[0]!, context)
        : seats.flatMap((seat) => movesOf(state, seat, context));
    },
    check(given, input) {
      const state = unfrozenCopyOf(engine, given);
      const read = readMove(engine, input, state.players.length);
      return (read.ok && refusalOf(state, read.move, viewerOf(given))) || read;
    },
  };
}
