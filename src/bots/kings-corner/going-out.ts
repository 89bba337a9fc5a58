import type { KingsCorner, KingsCornerMove, KingsCornerState, SeatView, Simulation } from "../../index";
import { kingsCornerEncoding } from "../../learn/kings-corner/encoding";
import type { BotContext } from "../bot";
import { looksOut } from "./compact-policies";
import { fillsSide, greedy } from "./traits";

/** What a search for a way out has left to spend, and its quick test of whether a position is worth going on from. */
interface Detours {
  left: number;
  readonly isHopeful: (state: KingsCornerState) => boolean;
}

/** A variant could let one turn go on for ever. */
const LONGEST_TURN = 200;

/**
 * The first move of a way to go out in this turn, if there is one. It plays all it can, and tries other cards in empty
 * sides, which is the one choice that matters. It uses up the simulation.
 */
function wayOut(
  simulation: Simulation<KingsCorner>,
  seat: number,
  detours: Detours,
): KingsCornerMove | undefined {
  let first: KingsCornerMove | undefined;
  const isOut = (branch: Simulation<KingsCorner>): boolean => branch.peek().players[seat]!.hand.length === 0;
  for (let made = 0; made < LONGEST_TURN && simulation.toAct().length > 0; made++) {
    const moves = simulation.moves();
    const state = simulation.peek();
    const move = greedy(state, moves, () => 0);
    if (move.type === "endTurn") return undefined;
    if (detours.left > 0 && fillsSide(state, move)) {
      for (const other of moves) {
        if (other === move || !fillsSide(state, other) || detours.left-- <= 0) continue;
        const branch = simulation.clone();
        branch.play(other);
        if (isOut(branch) || (detours.isHopeful(branch.peek()) && wayOut(branch, seat, detours)))
          return first ?? other;
      }
    }
    first ??= move;
    simulation.play(move);
  }
  return isOut(simulation) ? first : undefined;
}

/** The first move of a way for the viewer to go out in this turn, found with at most so many detours. */
export function firstStepOut(
  view: SeatView<KingsCorner>,
  { game, moves, random }: BotContext<KingsCorner>,
  detours: number,
): KingsCornerMove | undefined {
  const position = kingsCornerEncoding.create(view.rules, view.players.length);
  const isHopeful = (state: KingsCornerState): boolean => {
    position.load(state);
    return looksOut(position);
  };
  // No hidden card has a say in whether the viewer can go out, so any sample will do.
  const simulation = game.simulate(game.sampleState(view, random));
  const step = wayOut(simulation, view.viewer, {
    left: view.variants.length > 0 ? detours / 10 : detours,
    isHopeful,
  });
  return step && moves.find((move) => JSON.stringify(move) === JSON.stringify(step));
}
