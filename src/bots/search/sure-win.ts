import type { GameTypes, Score, SeatView, Simulation } from "../../index";
import type { BotContext } from "../bot";
import { anyMove } from "../policy";
import { meanOf } from "./noise";
import { winShare } from "./reward";
import { LONGEST_ROLLOUT } from "./rollouts";

/** Finds the moves by which the viewer can go out before anyone else has a turn, on one sample of the hidden cards. */
export type WayOutFinder<G extends GameTypes> = (
  view: SeatView<G>,
  context: BotContext<G>,
) => readonly G["move"][] | undefined;

/** A way to the best place that is left, its first move, and the share of the win that this place brings. */
export interface SureWin<G extends GameTypes> {
  readonly move: G["move"];
  readonly way: readonly G["move"][];
  readonly winRate: number;
}

/** On how many samples a way out is tried under variants, whose hooks may read hidden cards or change the places. */
const TRIES = 6;

function listed<Move>(moves: readonly Move[], move: Move): Move | undefined {
  const text = JSON.stringify(move);
  return moves.find((other) => JSON.stringify(other) === text);
}

/** The final score of a game in which a seat makes these moves, or nothing if it cannot or they do not take it out. */
function scoreAfter<G extends GameTypes>(
  simulation: Simulation<G>,
  way: readonly G["move"][],
  { random }: BotContext<G>,
): Score | undefined {
  const seat = way[0]!.player;
  for (const move of way) {
    if (!listed(simulation.moves(seat), move)) return undefined;
    simulation.play(move);
  }
  if (simulation.toAct().length > 0 && !seatsOut(simulation.peek()).includes(seat)) return undefined;
  for (let made = 0; made < LONGEST_ROLLOUT && simulation.toAct().length > 0; made++)
    simulation.play(anyMove(null, simulation.moves(), random));
  return simulation.score();
}

function seatsOut(position: object): readonly number[] {
  return (position as { out?: readonly number[] }).out ?? [];
}

/** The start of a way out, if there is one and it gives the place that going out usually does. */
export function sureWinBy<G extends GameTypes>(
  findWayOut: WayOutFinder<G>,
  view: SeatView<G>,
  context: BotContext<G>,
): SureWin<G> | undefined {
  const { game, moves, random } = context;
  const way = findWayOut(view, context);
  const move = way && listed(moves, way[0]!);
  if (!move) return undefined;
  const place = seatsOut(view).length + 1;
  if (view.variants.length === 0) return { move, way, winRate: Number(place === 1) };
  const shares: number[] = [];
  while (shares.length < TRIES) {
    const score = scoreAfter(game.simulate(game.sampleState(view, random)), way, context);
    if (!score || score.places[view.viewer]! > place) return undefined;
    shares.push(winShare(score, view.viewer));
  }
  return { move, way, winRate: meanOf(shares) };
}
