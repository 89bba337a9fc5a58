import type { KingsCorner, KingsCornerMove, KingsCornerState, SeatView, Simulation } from "../../index";
import { kingsCornerEncoding } from "../../learn/kings-corner/encoding";
import type { BotContext } from "../bot";
import { spend } from "../search/meter";
import { looksOut } from "./compact-policies";
import { fillsSide, greedy } from "./traits";

/** What a search for a way out has left to spend, and its quick test of whether a position is worth going on from. */
interface BranchBudget {
  left: number;
  readonly isHopeful: (state: KingsCornerState) => boolean;
}

/** A variant could let one turn go on for ever. */
const LONGEST_TURN = 200;

/**
 * A way to go out in this turn, if there is one. It plays all it can, and tries other cards in empty
 * sides, which is the one choice that matters. It uses up the simulation.
 */
function wayOutFrom(
  simulation: Simulation<KingsCorner>,
  seat: number,
  budget: BranchBudget,
): KingsCornerMove[] | undefined {
  const way: KingsCornerMove[] = [];
  const isOut = (branch: Simulation<KingsCorner>): boolean => branch.peek().players[seat]!.hand.length === 0;
  for (let made = 0; made < LONGEST_TURN && simulation.toAct().length > 0; made++) {
    const moves = simulation.moves();
    spend(3 * moves.length);
    const state = simulation.peek();
    const move = greedy(state, moves, () => 0);
    if (move.type === "endTurn") return undefined;
    if (budget.left > 0 && fillsSide(state, move)) {
      for (const other of moves) {
        if (other === move || !fillsSide(state, other) || budget.left-- <= 0) continue;
        const branch = simulation.clone();
        branch.play(other);
        const rest = isOut(branch) ? [] : budget.isHopeful(branch.peek()) && wayOutFrom(branch, seat, budget);
        if (rest) return [...way, other, ...rest];
      }
    }
    way.push(move);
    simulation.play(move);
  }
  return isOut(simulation) ? way : undefined;
}

/** A way for the viewer to go out in this turn, found with at most so many branches. */
export function wayOut(
  view: SeatView<KingsCorner>,
  { game, random }: BotContext<KingsCorner>,
  branches: number,
): KingsCornerMove[] | undefined {
  const position = kingsCornerEncoding.create(view.rules, view.players.length);
  const isHopeful = (state: KingsCornerState): boolean => {
    position.load(state);
    return looksOut(position);
  };
  const simulation = game.simulate(game.sampleState(view, random));
  return wayOutFrom(simulation, view.viewer, {
    left: view.variants.length > 0 ? branches / 10 : branches,
    isHopeful,
  });
}
