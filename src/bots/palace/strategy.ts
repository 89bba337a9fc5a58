import type { Palace, PalaceState } from "../../index";
import { palaceEncoding } from "../../learn/palace/encoding";
import type { CompactPalace } from "../../learn/palace/game";
import { countIn } from "../../palace/zones";
import {
  builtInRollouts,
  type CompactPolicy,
  compactRollouts,
  simulatedRollouts,
  suitsCompact,
} from "../search/rollouts";
import type { Strategy } from "../search/strategy";
import { wayOut } from "./going-out";
import { greedyAction } from "./greedy-policy";
import { greedy, natural, tunedPolicyFor } from "./traits";

/** What a search knows of Palace. */
export const palaceStrategy: Strategy<Palace> = {
  wayOut,
  natural,
  rollouts(input) {
    if (!suitsCompact(input.view)) return simulatedRollouts(input, greedy);
    const { viewer } = input.view;
    const tuned = tunedPolicyFor(input.view);
    const allTuned: CompactPolicy<CompactPalace> = (game) => tuned.choose(game);
    const amongGreedy: CompactPolicy<CompactPalace> = (game) =>
      game.turn === viewer ? tuned.choose(game) : greedyAction(game);
    // The samples take turns to imagine plain opponents and good ones, since a search that imagines one kind does well
    // only against that kind. With more than two players the tuned policy is barely better than `greedy`, and slower.
    const models =
      countIn(input.view as PalaceState) === 2
        ? [amongGreedy, allTuned]
        : [greedyAction, greedyAction, greedyAction, allTuned];
    return compactRollouts(input, palaceEncoding, (sample) => models[sample % models.length]!);
  },
  rolloutsAs: (input, name) => builtInRollouts(input, name, palaceEncoding, greedyAction),
};
