import type { Card } from "../cards/card";
import type { Run } from "../core/engine";
import { checkSeat } from "../core/seats";
import type { Table } from "../core/table";
import { burnPile, draw, seatAfter, takePile } from "./primitives";
import type { Palace, PalaceMove, PalaceState } from "./types";

/** What the `afterMove` hooks did that the rest of the move has to know. */
interface HookOutcome {
  readonly pile: "kept" | "taken" | "burned";
  readonly next: number | undefined;
}

const NO_HOOKS: HookOutcome = { pile: "kept", next: undefined };

/** Runs the variants' `afterMove` hooks. */
export function runHooks(
  table: Table<PalaceState>,
  move: PalaceMove,
  played: readonly Card[],
  run: Run<Palace>,
): HookOutcome {
  if (run.afterMove === undefined) return NO_HOOKS;
  let pile: HookOutcome["pile"] = "kept";
  const takesCards = (seat: number): boolean => table.players[seat]!.arranged && !table.out.includes(seat);
  const next = run.afterMove(
    table,
    move,
    {
      played,
      draw: (seat, count) => draw(table, seat, takesCards(seat) ? count : 0, run),
      seatAfter: (seat) => seatAfter(table, seat),
      actions: {
        pickUp(given) {
          const seat = checkSeat(given, table.players.length, "The seat for pickUp");
          if (table.pile.length === 0 || !takesCards(seat)) return;
          takePile(table, seat, run);
          pile = "taken";
        },
        burn() {
          if (table.pile.length === 0) return;
          burnPile(table, move.player, "variant", run);
          pile = "burned";
        },
      },
    },
    run,
  );
  return { pile, next };
}
