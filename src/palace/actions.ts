import type { Card } from "../cards/card";
import type { PerformContext } from "../core/engine";
import { checkSeat } from "../core/seats";
import type { WorkingCopy } from "../core/state/working-copy";
import { burnPile, draw, seatAfter, takePile } from "./move-cards";
import type { Palace, PalaceMove, PalaceState } from "./types";

/** What the `afterMove` hooks did that the rest of the move has to know. */
interface HookOutcome {
  readonly pile: "kept" | "taken" | "burned";
  readonly next: number | undefined;
}

const NO_HOOKS: HookOutcome = { pile: "kept", next: undefined };

/** Runs the variants' `afterMove` hooks. */
export function runHooks(
  state: WorkingCopy<PalaceState>,
  move: PalaceMove,
  played: readonly Card[],
  context: PerformContext<Palace>,
): HookOutcome {
  if (context.afterMove === undefined) return NO_HOOKS;
  let pile: HookOutcome["pile"] = "kept";
  const takesCards = (seat: number): boolean => state.players[seat]!.arranged && !state.out.includes(seat);
  const next = context.afterMove(
    state,
    move,
    {
      played,
      draw: (seat, count) => draw(state, seat, takesCards(seat) ? count : 0, context),
      seatAfter: (seat) => seatAfter(state, seat),
      actions: {
        pickUp(given) {
          const seat = checkSeat(given, state.players.length, "The seat for pickUp");
          if (state.pile.length === 0 || !takesCards(seat)) return;
          takePile(state, seat, context);
          pile = "taken";
        },
        burn() {
          if (state.pile.length === 0) return;
          burnPile(state, move.player, "variant", context);
          pile = "burned";
        },
      },
    },
    context,
  );
  return { pile, next };
}
