import type { KingsCorner, KingsCornerMove, KingsCornerState, SeatView, Simulation } from "../../index";
import { kingsCornerEncoding } from "../../learn/kings-corner/encoding";
import type { BotContext } from "../bot";
import { best, choosingWell } from "../policy";
import { countWork } from "../search/meter";
import { mayGoOut } from "./compact-policies";
import { fillsSide, greedy, sparingWilds, wildCardsIn } from "./traits";

/** A search for a way out. */
interface Search {
  /** How many more branches it may try. */
  left: number;
  readonly choose: (state: KingsCornerState, moves: readonly KingsCornerMove[]) => KingsCornerMove;
  /** A quick test of whether a position is worth going on from. */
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
  search: Search,
): KingsCornerMove[] | undefined {
  const way: KingsCornerMove[] = [];
  const isOut = (branch: Simulation<KingsCorner>): boolean => branch.peek().players[seat]!.hand.length === 0;
  for (let made = 0; made < LONGEST_TURN && simulation.toAct().length > 0; made++) {
    const moves = simulation.moves();
    countWork(3 * moves.length);
    const state = simulation.peek();
    const move = search.choose(state, moves);
    if (move.type === "endTurn") return undefined;
    if (search.left > 0 && fillsSide(state, move)) {
      for (const other of moves) {
        if (other === move || !fillsSide(state, other) || search.left-- <= 0) continue;
        const branch = simulation.clone();
        branch.play(other);
        const rest = isOut(branch) ? [] : search.isHopeful(branch.peek()) && wayOutFrom(branch, seat, search);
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
  const isPlain = view.variants.length === 0;
  const position = kingsCornerEncoding.create(view.rules, view.players.length);
  const isHopeful = (state: KingsCornerState): boolean => {
    position.load(state);
    return mayGoOut(position);
  };
  const sample = game.sampleState(view, random);
  if (isPlain && !isHopeful(sample)) return undefined;
  const policy = isPlain ? greedy : choosingWell(game, best(sparingWilds(wildCardsIn(game, view))));
  return wayOutFrom(game.simulate(sample), view.viewer, {
    left: isPlain ? branches : branches / 10,
    choose: (state, moves) => policy(state, moves, random),
    isHopeful,
  });
}
