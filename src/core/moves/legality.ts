import type { GameTypes, MoveCheck } from "../api/types";
import type { Engine } from "../engine";
import { isView } from "../state/views";
import { withMessage } from "../text/format";
import { type BareRefusal, refuse } from "../text/refusal";
import type { Hooks } from "../variants/hooks";
import { type SeatMoves, seatMoves } from "../variants/seat-moves";
import { checkShape } from "./move-shape";

/** Lists and checks the moves of one game with its variants. Every function takes a state or a view. */
export interface Legality<G extends GameTypes> {
  /** A seat's moves under the variants, for what only they decide, such as the choices that come with a move. */
  readonly underHooks: (state: G["state"], seat: number) => SeatMoves<G>;
  /** The seats that need not act, but might have a move. */
  readonly mayAct: (state: G["state"]) => readonly number[];
  /** The moves of a seat that must or may act. If `grouped`, equivalent moves are listed once. */
  readonly movesOf: (state: G["state"], seat: number, grouped?: boolean) => G["move"][];
  readonly legalMoves: (state: G["state"]) => G["move"][];
  readonly check: (state: G["state"], move: unknown) => MoveCheck<G>;
}

/** The {@link Legality} of a game. */
export function createLegality<G extends GameTypes>(engine: Engine<G>, hooks: Hooks<G>): Legality<G> {
  const viewHooks = ["allow", "choices", "explain", "plays", "mayPickUp"] as const;
  const needsView = hooks.variants.some((variant) => viewHooks.some((hook) => variant[hook]));
  const underHooks: Legality<G>["underHooks"] = (state, seat) => seatMoves(engine, hooks, state, seat);
  const mayAct: Legality<G>["mayAct"] = (state) => engine.extraPlays?.mayAct(state, hooks) ?? [];
  const movesOf: Legality<G>["movesOf"] = (state, seat, grouped = false) =>
    needsView ? underHooks(state, seat).list() : engine.movesOf(state, seat, { hooks, grouped });

  const checkTurn = (state: G["state"], seat: number): BareRefusal | undefined => {
    if (state.ending !== null) return refuse("game-over", { kind: "game-over" });
    if (isView(state) && state.viewer !== seat)
      return refuse("not-your-turn", { kind: state.viewer === null ? "only-watching" : "not-your-seat" });
    if (engine.toAct(state).includes(seat) || mayAct(state).includes(seat)) return undefined;
    return refuse("not-your-turn", { kind: "not-your-turn" });
  };

  return {
    underHooks,
    mayAct,
    movesOf,
    legalMoves(state) {
      const [must, may] = [engine.toAct(state), mayAct(state)];
      const all = may.length === 0 ? must : [...must, ...may];
      const seats = isView(state) ? all.filter((seat) => seat === state.viewer) : all;
      return seats.length === 1 ? movesOf(state, seats[0]!) : seats.flatMap((seat) => movesOf(state, seat));
    },
    check(state, input) {
      const shaped = checkShape(engine.moveFields, input, state.players.length, hooks.choices.length > 0);
      if (!shaped.ok) return withMessage(engine, shaped);
      const { move } = shaped;
      if (state.ending === null && state.emptySeats?.includes(move.player))
        return withMessage(engine, refuse("not-your-turn", { kind: "not-dealt-in" }));
      const check =
        engine.checkPhase?.(state, move) ??
        checkTurn(state, move.player) ??
        (needsView
          ? underHooks(state, move.player).check(move)
          : (engine.checkMove(state, move, { hooks, grouped: false }) ?? shaped));
      return check.ok ? check : withMessage(engine, check, hooks.variants);
    },
  };
}
