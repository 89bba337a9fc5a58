import { freeze } from "immer";
import type { Card } from "../cards/card";
import { sortCards } from "../cards/order";
import type { Engine, Law } from "./engine";
import type { Hooks } from "./hooks";
import { readMove, refuse } from "./move-shape";
import { deepCopy, lend, twinOf } from "./trust";
import type { GameTypes, MoveCheck, Refusal, SeatView } from "./types";
import { isView, viewOf } from "./views";

/** Lists and checks the moves of one game, with its variants. Every function takes a state or a view. */
export interface Judge<G extends GameTypes> {
  /** The moves of a seat that must act. */
  readonly movesOf: (table: G["state"], seat: number, law: Law<G>) => G["move"][];
  readonly legalMoves: (table: G["state"]) => G["move"][];
  readonly check: (table: G["state"], move: unknown) => MoveCheck<G>;
}

/** Whose view something is: `null` for a spectator's, and `undefined` for a state. */
type Viewer = number | null | undefined;

function viewerOf(table: object): Viewer {
  return isView(table) ? table.viewer : undefined;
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
export function lawOf<G extends GameTypes>({ fits }: Hooks<G>, rules: G["rules"], grouped = false): Law<G> {
  return { rules, fits, permits: undefined, grouped };
}

/** The {@link Judge} of a game. */
export function createJudge<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): Judge<G> {
  const { veto } = hooks;

  /** The `allow` hooks at work on one seat, or `undefined` if they would leave it no move. */
  const vetoesOn = (
    table: G["state"],
    seat: number,
    reasonOf: NonNullable<typeof veto>,
  ): { law: Law<G>; moves: G["move"][]; reason: (move: G["move"]) => string | undefined } | undefined => {
    const view = lend(viewOf(engine, deepCopy(engine, table), seat) as SeatView<G>);
    const reason = (move: G["move"]): string | undefined => reasonOf(view, asListed(move));
    const law = {
      ...lawOf(hooks, table.rules),
      permits: (move: G["move"]): boolean => reason(move) === undefined,
    };
    const moves = engine.movesOf(table, seat, law);
    return moves.length > 0 ? { law, moves, reason } : undefined;
  };

  const movesOf: Judge<G>["movesOf"] = (table, seat, law) =>
    (veto && vetoesOn(table, seat, veto)?.moves) ?? engine.movesOf(table, seat, law);

  const refusalOf = (table: G["state"], move: G["move"], viewer: Viewer): Refusal | undefined => {
    const early = engine.earlyRefusalOf?.(table, move);
    if (early) return early;
    if (table.ending !== null) return refuse("game-over", "The game is over");
    if (viewer !== undefined && viewer !== move.player) {
      return refuse("not-your-turn", viewer === null ? "A spectator cannot move" : "That is not your seat");
    }
    if (!engine.toAct(table).includes(move.player)) return refuse("not-your-turn", "It is not your turn");
    const vetoes = veto && vetoesOn(table, move.player, veto);
    const refusal = engine.refusalOf(table, move, vetoes?.law ?? lawOf(hooks, table.rules));
    if (refusal) return refusal;
    const reason = vetoes?.reason(move);
    return reason === undefined ? undefined : refuse("forbidden", reason);
  };

  return {
    movesOf,
    legalMoves(given) {
      const table = twinOf(engine, given);
      const viewer = viewerOf(given);
      const seats = engine.toAct(table).filter((seat) => viewer === undefined || seat === viewer);
      const law = lawOf(hooks, table.rules);
      return seats.length === 1
        ? movesOf(table, seats[0]!, law)
        : seats.flatMap((seat) => movesOf(table, seat, law));
    },
    check(given, input) {
      const table = twinOf(engine, given);
      const read = readMove(engine, input, table.players.length);
      return (read.ok && refusalOf(table, read.move, viewerOf(given))) || read;
    },
  };
}
