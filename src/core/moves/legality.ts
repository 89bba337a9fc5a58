import type { GameMembers } from "../api/game";
import type { GameTypes } from "../api/types";
import type { Engine } from "../engine";
import { legalityContext } from "../state/steps";
import { isView } from "../state/views";
import { worded } from "../text/format";
import { refuse, type UnwordedRefusal } from "../text/refusal";
import type { Hooks } from "../variants/compose";
import { createSeatHooks, type SeatHooks } from "../variants/seat-hooks";
import { readMove } from "./read-move";

const NO_SEATS: readonly number[] = [];

/** Lists and checks the moves of one game, with its variants. Every function takes a state or a view. */
export interface Legality<G extends GameTypes> {
  /** It is there if any hook gets a view. */
  readonly underHooks: SeatHooks<G> | undefined;
  /** The variant that offered a legal move's `choice`, if another might take it for its own. */
  readonly askerOf: (state: G["state"], move: G["move"]) => string | undefined;
  /** The seats that need not act, but might have a move. */
  readonly mayAct: (state: G["state"]) => readonly number[];
  /** The moves of a seat that must or may act; if `grouped`, one of each group of equivalent ones. */
  readonly movesOf: (state: G["state"], seat: number, grouped?: boolean) => G["move"][];
  readonly legalMoves: (state: G["state"]) => G["move"][];
  readonly check: (state: G["state"], move: unknown) => ReturnType<GameMembers<G>["checkMove"]>;
}

/** The {@link Legality} of a game. */
export function createLegality<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): Legality<G> {
  const needsView = hooks.veto ?? hooks.plays ?? hooks.choices ?? hooks.mayPickUp;
  const underHooks = needsView && createSeatHooks(engine, hooks);
  const askers = hooks.variants.filter(({ choices }) => choices).length;

  const mayAct: Legality<G>["mayAct"] = (state) =>
    engine.extraPlays?.mayAct(state, hooks.outOfTurn?.(state) ?? NO_SEATS) ?? NO_SEATS;

  const movesOf: Legality<G>["movesOf"] = (state, seat, grouped) =>
    underHooks
      ? underHooks.moves(state, seat)
      : engine.movesOf(state, seat, legalityContext(state.rules, hooks, grouped));

  const checkTurn = (state: G["state"], seat: number): UnwordedRefusal | undefined => {
    if (state.ending !== null) return refuse("game-over", { kind: "game-over" });
    if (isView(state) && state.viewer !== seat) {
      return refuse("not-your-turn", { kind: state.viewer === null ? "only-watching" : "not-your-seat" });
    }
    if (engine.toAct(state).includes(seat) || mayAct(state).includes(seat)) return undefined;
    return refuse("not-your-turn", { kind: "not-your-turn" });
  };

  return {
    underHooks,
    askerOf: (state, move) =>
      askers > 1 && "choice" in move ? underHooks!.offer(state, move)?.asker : undefined,
    mayAct,
    movesOf,
    legalMoves(state) {
      const [must, may] = [engine.toAct(state), mayAct(state)];
      const all = may.length === 0 ? must : [...must, ...may];
      const seats = isView(state) ? all.filter((seat) => seat === state.viewer) : all;
      return seats.length === 1 ? movesOf(state, seats[0]!) : seats.flatMap((seat) => movesOf(state, seat));
    },
    check(state, input) {
      const read = readMove(engine, input, state.players.length, hooks.choices !== undefined);
      if (!read.ok) return worded(engine, read);
      const { move } = read;
      const check =
        engine.checkPhase?.(state, move) ??
        checkTurn(state, move.player) ??
        (underHooks
          ? underHooks.check(state, move)
          : (engine.checkMove(state, move, legalityContext(state.rules, hooks)) ?? read));
      return check.ok ? check : worded(engine, check, hooks.variants);
    },
  };
}
