import { filled, joined } from "../cards/lists";
import type { PerformContext } from "../core/engine";
import { beginTurn, endGame } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import { markProgress } from "./move-cards";
import { beginPlay } from "./opening";
import { seatAfter, seatFrom } from "./turn-order";
import type { Palace, PalaceState } from "./types";
import { handAndFaceUp, isDecided } from "./zones";

/** Burns the cards of a seat that has resigned, and lets the game go on without it. */
export function resign(state: WorkingCopy<PalaceState>, seat: number, context: PerformContext<Palace>): void {
  const player = state.players[seat]!;
  const cards = [...handAndFaceUp(player), ...filled(player.faceDown)];
  const emptyRow = player.faceUp.map(() => null);
  Object.assign(player, { hand: [], faceUp: emptyRow, faceDown: emptyRow, arranged: true, known: [] });
  state.burned = joined(state.burned, cards);
  markProgress(state);
  context.events?.push({ type: "wentOut", player: seat, resigned: true, cards });

  if (isDecided(state)) endGame(state, "out", context);
  else if (state.phase === "play") {
    if (state.turn === seat) beginTurn(state, seatAfter(state, seat), context);
  } else if (state.players.every(({ arranged }) => arranged)) beginPlay(state, context);
  else state.turn = seatFrom(state, state.turn);
}
