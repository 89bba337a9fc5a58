import type { KingsCorner, SeatView } from "../../index";
import { kingsCornerEncoding } from "../../learn/kings-corner/encoding";
import type { CompactKingsCorner } from "../../learn/kings-corner/game";
import type { Goal, Policy } from "../bot";
import {
  builtInRollouts,
  type CompactPolicy,
  compactRollouts,
  quickFinish,
  simulatedRollouts,
  suitsCompact,
} from "../search/rollouts";
import type { Strategy } from "../search/strategy";
import { greedyAction, hoardingAction, waitingAction } from "./compact-policies";
import { wayOut } from "./going-out";
import { greedy, holding, playsAll, sparesWilds, wildRankOf } from "./traits";

/** How many other cards a search for a way out tries in empty sides. */
const BRANCHES = 300;

/** For how many moves a rollout under variants follows them. */
const EXACT_MOVES = 4;

/** Whether it pays to hold every card back. With wild cards about, the others go out too soon for that. */
export function waitingPays(view: SeatView<KingsCorner>, goal: Goal): boolean {
  return goal === "win" && wildRankOf(view) === undefined;
}

function policiesFor(view: SeatView<KingsCorner>, goal: Goal): readonly CompactPolicy<CompactKingsCorner>[] {
  if (!waitingPays(view, goal)) return [greedyAction];
  // The others are imagined as playing all they can in every second sample, and as hoarding in the rest.
  return [greedyAction, hoardingAction].map(
    (others) => (game) => (game.turn === view.viewer ? waitingAction(game) : others(game)),
  );
}

/** What a search knows of Kings Corner. */
export const kingsCornerStrategy: Strategy<KingsCorner> = {
  wayOut: (view, context) => wayOut(view, context, BRANCHES),
  natural: ({ variants }) => (variants.length > 0 ? sparesWilds : playsAll),
  rollouts(input, goal) {
    const { view } = input;
    const policies = policiesFor(view, goal);
    const policyFor = (sample: number): CompactPolicy<CompactKingsCorner> =>
      policies[sample % policies.length]!;
    if (suitsCompact(view)) return compactRollouts(input, kingsCornerEncoding, policyFor);
    const finish = quickFinish(input, kingsCornerEncoding, policyFor, EXACT_MOVES);
    const own = finish && waitingPays(view, goal) ? holding : greedy;
    const exact: Policy<KingsCorner> = (state, moves, random) =>
      (state.turn === view.viewer ? own : greedy)(state, moves, random);
    return simulatedRollouts(input, () => exact, finish);
  },
  rolloutsAs: (input, name) => builtInRollouts(input, name, kingsCornerEncoding, greedyAction),
};
