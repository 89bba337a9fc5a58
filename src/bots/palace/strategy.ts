import type { Palace } from "../../index";
import { palaceEncoding } from "../../learn/palace/encoding";
import type { CompactPalace } from "../../learn/palace/game";
import {
  anyAction,
  type CompactPolicy,
  compactRollouts,
  simulatedRollouts,
  suitsCompact,
} from "../search/rollouts";
import type { Strategy } from "../search/strategy";
import { greedyAction } from "./greedy-policy";
import { sureWin } from "./sure-win";
import { greedy, tunedPolicyFor } from "./traits";

/** What a search knows of Palace. */
export const palaceStrategy: Strategy<Palace> = {
  sureWin,
  rollouts(question) {
    if (!suitsCompact(question.view)) return simulatedRollouts(question, greedy);
    const { viewer } = question.view;
    const tuned = tunedPolicyFor(question.view);
    // The others are imagined as plain players in every second sample, and as good ones in the rest. A search that
    // imagines one kind of opponent does well only against that kind.
    const models: CompactPolicy<CompactPalace>[] = [
      (game) => (game.turn === viewer ? tuned.choose(game) : greedyAction(game)),
      (game) => tuned.choose(game),
    ];
    return compactRollouts(question, palaceEncoding, (sample) => models[sample % 2]!);
  },
  rolloutsAs(question, name) {
    const policy =
      name === "greedy" ? greedyAction : name === "random" && anyAction(palaceEncoding, question.random);
    return policy ? compactRollouts(question, palaceEncoding, () => policy) : undefined;
  },
};
