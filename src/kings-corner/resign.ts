import { joined } from "../cards/lists";
import type { PerformContext } from "../core/engine";
import { countSeated } from "../core/seats";
import { endGame } from "../core/state/steps";
import { type KingsCornerCopy, startTurn } from "./turn-order";
import type { KingsCorner } from "./types";

/** Discards the hand of a seat that has resigned, and lets the game go on without it. */
export function resign(state: KingsCornerCopy, seat: number, context: PerformContext<KingsCorner>): void {
  const player = state.players[seat]!;
  const cards = player.hand;
  player.hand = [];
  player.lateKings = [];
  state.discarded = joined(state.discarded, cards);
  // A lap is shorter now, so the count starts again.
  state.idleTurns = 0;
  context.events?.push({ type: "wentOut", player: seat, resigned: true, cards });
  if (countSeated(state) === 1) endGame(state, "out", context);
  else if (state.turn === seat) startTurn(state, seat, context);
}
