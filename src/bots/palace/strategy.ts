import type { Game, Palace, PalaceMove, PalaceState, SeatView } from "../../index";
import { palaceEncoding } from "../../learn/palace/encoding";
import type { CompactPalace } from "../../learn/palace/game";
import { countIn } from "../../palace/zones";
import type { Policy } from "../bot";
import { best, choosingWell, type FairPolicy } from "../policy";
import {
  builtInRollouts,
  type CompactPolicy,
  compactRollouts,
  quickFinish,
  type Rollouts,
  type SearchInput,
  simulatedRollouts,
  suitsCompact,
} from "../search/rollouts";
import type { Strategy } from "../search/strategy";
import { explain } from "./explain";
import { wayOut } from "./going-out";
import { greedyAction } from "./greedy-policy";
import { greedy, natural, tunedPolicyFor, tunedTrait, wastesWild } from "./traits";

/** Which seats a sample imagines to play the tuned policy. The others play as `greedy`. */
type Model = "none" | "viewer" | "all";

/** For how many moves a rollout under variants follows them, while the stock lasts and after. */
const EXACT_MOVES = { early: 4, late: 10 };

function modelFor(view: SeatView<Palace>): (sample: number) => Model {
  // The samples take turns to imagine plain opponents and good ones, since a search that imagines one kind does well
  // only against that kind. With more than two players the tuned policy is barely better than `greedy`, and slower.
  const models: Model[] =
    countIn(view as PalaceState) === 2 ? ["viewer", "all"] : ["none", "none", "none", "all"];
  return (sample) => models[sample % models.length]!;
}

function compactPolicies(view: SeatView<Palace>): Record<Model, CompactPolicy<CompactPalace>> {
  const tuned = tunedPolicyFor(view);
  const { viewer } = view;
  return {
    none: greedyAction,
    viewer: (game) => (game.turn === viewer ? tuned.choose(game) : greedyAction(game)),
    all: (game) => tuned.choose(game),
  };
}

function policies({ game, view }: SearchInput<Palace>): Record<Model, Policy<Palace>> {
  const { rules, players, viewer } = view;
  const scratch = palaceEncoding.create(rules, players.length);
  const tuned: FairPolicy<Palace> = (state, moves, random) =>
    best(tunedTrait(state, scratch))(state, moves, random);
  return {
    none: choosingWell(game, greedy),
    viewer: choosingWell(game, (state, moves, random) =>
      (state.turn === viewer ? tuned : greedy)(state, moves, random),
    ),
    all: choosingWell(game, tuned),
  };
}

function rolloutsOf(input: SearchInput<Palace>, candidates: readonly PalaceMove[]): Rollouts {
  const { view } = input;
  const [modelOf, compact] = [modelFor(view), compactPolicies(view)];
  const compactFor = (sample: number): CompactPolicy<CompactPalace> => compact[modelOf(sample)];
  if (suitsCompact(view)) return compactRollouts(input, candidates, palaceEncoding, compactFor);
  const exact = policies(input);
  const after = view.stock.length > 0 ? EXACT_MOVES.early : EXACT_MOVES.late;
  const finish = quickFinish(input, palaceEncoding, compactFor, after);
  return simulatedRollouts(input, candidates, (sample) => exact[modelOf(sample)], finish);
}

/**
 * Rollouts tell arrangements apart far less well than the rule of thumb does. Nor can they see, through the luck of
 * the stock, that leading a wild card is a waste.
 */
function sensibleOf(view: SeatView<Palace>, moves: readonly PalaceMove[]): readonly PalaceMove[] {
  const first = moves[0]!;
  const isSensible = (move: PalaceMove): boolean =>
    move.type === "arrange" && first.type === "arrange"
      ? move.faceUp.join() === first.faceUp.join()
      : move === first || view.stock.length === 0 || !wastesWild(view, move);
  return moves.filter(isSensible);
}

/** While players swap, it does not matter who has finished without swapping, or in which order their cards lie. */
function essentials(game: Game<Palace>, view: SeatView<Palace>): SeatView<Palace> {
  if (view.phase !== "arrange" || view.rules.setup !== "swap") return view;
  const players = view.players.map((player, seat) =>
    seat === view.viewer || player.known.length > 0 || player.hand.length === 0
      ? player
      : { ...player, arranged: false, faceUp: [...player.faceUp].sort() },
  );
  return game.parseView({ ...view, players }) as SeatView<Palace>;
}

/** What a search knows of Palace. */
export const palaceStrategy: Strategy<Palace> = {
  wayOut,
  explain,
  essentials,
  approach: (input) => ({
    natural: natural(input.view),
    sensible: (moves) => sensibleOf(input.view, moves),
    rollouts: (candidates) => rolloutsOf(input, candidates),
  }),
  rolloutsAs: (input, candidates, name) =>
    builtInRollouts(input, candidates, name, palaceEncoding, greedyAction),
};
