import type { Card } from "../cards/card";
import { filled } from "../cards/lists";
import type { PerformContext } from "../core/engine";
import { beginTurn } from "../core/state/steps";
import type { WorkingCopy } from "../core/state/working-copy";
import { markProgress } from "./move-cards";
import { beginPlay } from "./opening";
import { seatAfter, seatFrom } from "./turn-order";
import type { Palace, PalaceState } from "./types";
import { countIn, handAndFaceUp } from "./zones";

/** Burns the cards of a seat that resigns, and returns them. */
export function discardCardsOf(state: WorkingCopy<PalaceState>, seat: number): readonly Card[] {
  const player = state.players[seat]!;
  const cards = [...handAndFaceUp(player), ...filled(player.faceDown)];
  const emptyRow = player.faceUp.map(() => null);
  Object.assign(player, { hand: [], faceUp: emptyRow, faceDown: emptyRow, arranged: true, known: [] });
  state.burned = [...state.burned, ...cards];
  markProgress(state);
  return cards;
}

/** Lets the game go on without a seat that has resigned. */
export function playOnWithout(
  state: WorkingCopy<PalaceState>,
  seat: number,
  context: PerformContext<Palace>,
): void {
  if (state.phase === "play") {
    if (state.turn === seat) beginTurn(state, seatAfter(state, seat), context);
  } else if (state.players.every(({ arranged }) => arranged)) beginPlay(state, context);
  else state.turn = seatFrom(state, state.turn);
}

/** Whether a game that was stored as `"out"` ended by a resignation. Otherwise its `turn` is a seat that went out. */
export function endedByResignation(state: PalaceState): boolean {
  return countIn(state) === 1 && !state.out.includes(state.turn);
}
