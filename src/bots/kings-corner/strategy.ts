import type { KingsCorner } from "../../index";
import { kingsCornerEncoding } from "../../learn/kings-corner/encoding";
import type { CompactKingsCorner } from "../../learn/kings-corner/game";
import {
  anyAction,
  type CompactPolicy,
  compactRollouts,
  simulatedRollouts,
  suitsCompact,
} from "../search/rollouts";
import type { Strategy } from "../search/strategy";
import { greedyAction, hoardingAction, waitingAction } from "./compact-policies";
import { firstStepOut } from "./going-out";
import { greedy } from "./traits";

/** How many other cards a search for a way out tries in empty sides. */
const DETOURS = 300;

/** What a search knows of Kings Corner. */
export const kingsCornerStrategy: Strategy<KingsCorner> = {
  sureWin: (view, context) => firstStepOut(view, context, DETOURS),
  rollouts(question, goal) {
    const { view } = question;
    if (!suitsCompact(view)) return simulatedRollouts(question, greedy);
    if (goal !== "win") return compactRollouts(question, kingsCornerEncoding, () => greedyAction);
    // The others are imagined as playing all they can in every second sample, and as hoarding in the rest.
    const models = [greedyAction, hoardingAction].map(
      (others): CompactPolicy<CompactKingsCorner> =>
        (game) =>
          game.turn === view.viewer ? waitingAction(game) : others(game),
    );
    return compactRollouts(question, kingsCornerEncoding, (sample) => models[sample % 2]!);
  },
  rolloutsAs(question, name) {
    const policy =
      name === "greedy" ? greedyAction : name === "random" && anyAction(kingsCornerEncoding, question.random);
    return policy ? compactRollouts(question, kingsCornerEncoding, () => policy) : undefined;
  },
};
