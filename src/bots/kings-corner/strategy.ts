import type { KingsCorner } from "../../index";
import { kingsCornerEncoding } from "../../learn/kings-corner/encoding";
import type { CompactKingsCorner } from "../../learn/kings-corner/game";
import {
  builtInRollouts,
  type CompactPolicy,
  compactRollouts,
  simulatedRollouts,
  suitsCompact,
} from "../search/rollouts";
import type { Strategy } from "../search/strategy";
import { greedyAction, hoardingAction, waitingAction } from "./compact-policies";
import { wayOut } from "./going-out";
import { greedy, playsAll } from "./traits";

/** How many other cards a search for a way out tries in empty sides. */
const BRANCHES = 300;

/** What a search knows of Kings Corner. */
export const kingsCornerStrategy: Strategy<KingsCorner> = {
  wayOut: (view, context) => wayOut(view, context, BRANCHES),
  natural: () => playsAll,
  rollouts(input, goal) {
    const { view } = input;
    if (!suitsCompact(view)) return simulatedRollouts(input, greedy);
    if (goal !== "win") return compactRollouts(input, kingsCornerEncoding, () => greedyAction);
    // The others are imagined as playing all they can in every second sample, and as hoarding in the rest.
    const models = [greedyAction, hoardingAction].map(
      (others): CompactPolicy<CompactKingsCorner> =>
        (game) =>
          game.turn === view.viewer ? waitingAction(game) : others(game),
    );
    return compactRollouts(input, kingsCornerEncoding, (sample) => models[sample % 2]!);
  },
  rolloutsAs: (input, name) => builtInRollouts(input, name, kingsCornerEncoding, greedyAction),
};
