import type { Palace, PalaceMove, SeatView, Simulation } from "../../index";
import type { BotContext } from "../bot";
import { byChoice } from "../choices";
import { countWork } from "../search/meter";

/** The most moves that are tried. A real way out is a few moves long. */
const MOST_TRIED = 150;

/** In moves of the compact engine. */
const WORK_OF_A_TRY = 20;

/** Whether a move's outcome is the same whatever the hidden cards are. Any card fits on an empty pile. */
function isCertain(move: PalaceMove, simulation: Simulation<Palace>): boolean {
  const { pile, variants } = simulation.peek();
  return move.type === "play" || (move.type === "flip" && pile.length === 0 && variants.length === 0);
}

/** The shortest way for the viewer to go out before anyone else has a turn, if there is one. */
export function wayOut(
  view: SeatView<Palace>,
  { game, moves, random }: BotContext<Palace>,
): PalaceMove[] | undefined {
  const seat = view.viewer;
  const { hand, faceDown } = view.players[seat]!;
  const blind = faceDown.filter((card) => card !== null).length;
  if (
    view.stock.length > 0 ||
    view.phase !== "play" ||
    blind > 1 ||
    new Set(hand.map((card) => card[0])).size > 6
  )
    return undefined;

  const start = game.simulate(game.sampleState(view, random));
  // Larger sets first, so that the limit is not spent on ways of splitting them.
  const bySize = (list: readonly PalaceMove[]): PalaceMove[] =>
    [...list].sort(
      (a, b) => (b.type === "play" ? b.cards.length : 0) - (a.type === "play" ? a.cards.length : 0),
    );
  const waiting = bySize(byChoice(game, view, moves, random)).map((move) => ({
    from: start,
    move,
    way: [move],
  }));
  for (let i = 0; i < Math.min(waiting.length, MOST_TRIED); i++) {
    const { from, move, way } = waiting[i]!;
    if (!isCertain(move, from)) continue;
    countWork(WORK_OF_A_TRY);
    const after = from.clone();
    after.play(move);
    if (after.peek().out.includes(seat)) return way;
    if (after.toAct()[0] !== seat || move.type === "flip" || waiting.length >= MOST_TRIED) continue;
    waiting.push(...bySize(after.moves()).map((next) => ({ from: after, move: next, way: [...way, next] })));
  }
  return undefined;
}
