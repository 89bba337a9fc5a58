import { isCorner } from "../../cards/spots";
import { countSeated } from "../../core/seats";
import type { Card, KingsCorner, KingsCornerMove, SeatView } from "../../index";
import { isKing } from "../../kings-corner/fit";
import { kingsCornerEncoding } from "../../learn/kings-corner/encoding";
import type { CompactKingsCorner } from "../../learn/kings-corner/game";
import type { Goal } from "../bot";
import { choosingWell } from "../policy";
import { monteCarlo } from "../search/monte-carlo";
import {
  builtInRollouts,
  type CompactPolicy,
  compactRollouts,
  policyRollouts,
  quickFinish,
  type SearchInput,
  simulatedRollouts,
  suitsCompact,
} from "../search/rollouts";
import type { Strategy } from "../search/strategy";
import { greedyAction } from "./compact-policies";
import { explain } from "./explain";
import { wayOut } from "./going-out";
import { imagineOthers } from "./opponents";
import { blocking, shedding, waiting } from "./styles";
import { greedy, holding, sparingWilds, wildCardsIn } from "./traits";

type Style = CompactPolicy<CompactKingsCorner>;

/** How many other cards a search for a way out tries in empty sides. */
const BRANCHES = 300;

/** For how many moves a rollout under variants follows them. */
const EXACT_MOVES = 4;

/** The work of choosing a style, in moves of the compact engine. */
const STYLE_WORK = 6000;

/** By how many standard errors a style has to lead a more promising one. Cards that are shed cannot be held back later. */
const STYLE_MARGIN = 1.5;

/** The styles that are worth trying, the most promising first. */
function stylesFor(view: SeatView<KingsCorner>, goal: Goal): readonly Style[] {
  const { rules } = view;
  if (rules.mustPlay) return [blocking];
  const seated = countSeated(view);
  // Among several players, holding back wins more often, but it also comes last more often and costs points.
  if (seated > 2 && (goal !== "win" || rules.decks > 1))
    return seated > 3 ? [shedding] : [shedding, blocking];
  return rules.decks > 1 ? [blocking, shedding] : [waiting, blocking, shedding];
}

/** The style that does best from here. Its rollouts ignore variants. */
function bestStyle(input: SearchInput<KingsCorner>, goal: Goal, position: CompactKingsCorner): Style {
  const styles = stylesFor(input.view, goal);
  if (new Set(styles.map((style) => style(position))).size === 1) return styles[0]!;
  const withOthers = imagineOthers(input.view);
  const rollouts = policyRollouts(input, kingsCornerEncoding, (sample, i) => withOthers(styles[i]!, sample));
  const margins = styles.map(() => STYLE_MARGIN);
  return monteCarlo(input, styles, rollouts, { budget: { work: STYLE_WORK }, goal, margins });
}

/** A king that would be charged for goes first, and a wild card is kept for going out while there are cards to draw. */
function sensibleOf(
  view: SeatView<KingsCorner>,
  moves: readonly KingsCornerMove[],
  wild: ReadonlySet<Card>,
): readonly KingsCornerMove[] {
  const { rules, stock } = view;
  const kings = moves.filter((move) => move.type === "play" && isKing(move.card) && isCorner(move.to));
  if (kings.length > 0 && rules.kings === "penalty" && rules.kingPenalty > 0) return kings;
  const plain = stock.length > 0 ? moves.filter((move) => move.type !== "play" || !wild.has(move.card)) : [];
  return plain.length > 0 ? plain : moves;
}

/** What a search knows of Kings Corner. */
export const kingsCornerStrategy: Strategy<KingsCorner> = {
  wayOut: (view, context) => wayOut(view, context, BRANCHES),
  explain,
  approach(input, goal) {
    const { game, view, random } = input;
    const position = kingsCornerEncoding.create(view.rules, view.players.length);
    position.load(game.sampleState(view, random));
    const wild = wildCardsIn(game, view);
    // With wild cards about, the others go out too soon for holding back to pay, and a style would waste them.
    const style = wild.size > 0 ? shedding : bestStyle(input, goal, position);
    const favourite = wild.size > 0 ? undefined : style(position);
    const usual = sparingWilds(wild);
    const withOthers = imagineOthers(view);
    const policyFor = (sample: number): Style => withOthers(style, sample);
    return {
      natural: (_, move) =>
        usual(view, move, random) + (kingsCornerEncoding.actionOf(view, move) === favourite ? 1000 : 0),
      sensible: (moves) => sensibleOf(view, moves, wild),
      rollouts(candidates) {
        if (suitsCompact(view)) return compactRollouts(input, candidates, kingsCornerEncoding, policyFor);
        const finish = quickFinish(input, kingsCornerEncoding, policyFor, EXACT_MOVES);
        const own = finish && style !== shedding ? holding : greedy;
        const exact = choosingWell(game, (state, moves) =>
          (state.turn === view.viewer ? own : greedy)(state, moves, random),
        );
        return simulatedRollouts(input, candidates, () => exact, finish);
      },
    };
  },
  rolloutsAs: (input, candidates, name) =>
    builtInRollouts(input, candidates, name, kingsCornerEncoding, greedyAction),
};
