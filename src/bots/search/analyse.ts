import { aFunction, aNumberAbove, optionsCheck } from "../../core/validation/arguments";
import { type Schema, whole } from "../../core/validation/schema";
import type { Game, GameTypes, Random, SeatView } from "../../index";
import { aGoal } from "../arguments";
import { movesOfSeat } from "../ask";
import type { Goal } from "../bot";
import { judgeMoves } from "./judge";

/** What {@link review} takes. */
export interface ReviewOptions {
  /** Rollouts for each choice, shared among its moves, each of which gets at least one. */
  readonly iterations?: number | undefined;
  /** What the seat plays for. Default `"win"`. */
  readonly goal?: Goal | undefined;
  /** By default a generator seeded by the view, so that with no limit of time a view always gets the same answer. */
  readonly random?: Random | undefined;
}

/** What {@link analyse} takes. With neither limit it takes some tens of milliseconds, and under variants several times that. */
export interface AnalyseOptions extends ReviewOptions {
  /** Time for the analysis. With `iterations` too, it stops at the first. */
  readonly milliseconds?: number | undefined;
}

/** How good one move looks. */
export interface MoveAnalysis<G extends GameTypes> {
  /** The move. */
  readonly move: G["move"];
  /**
   * Its mean worth for the goal; higher is better. Under `"points"` it is the seat's lead over the others' mean.
   * Otherwise a sure success is worth about 2 more than a sure failure. The first move has the highest value of those
   * that it cannot be told from.
   */
  readonly value: number;
  /** The standard error of `value`. `analyse` always gives it. */
  readonly error?: number;
  /** The seat's share of the wins in the rollouts, from 0 to 1. */
  readonly winRate: number;
  /** How many rollouts these figures come from. */
  readonly rollouts: number;
  /** `true` on a move that ends a turn of Kings Corner though a card could be played, and else absent. */
  readonly holdsBack?: boolean;
}

/** The schemas of {@link ReviewOptions}. */
export function reviewEntries(): Record<string, Schema<unknown>> {
  return { iterations: whole(1), goal: aGoal(), random: aFunction() };
}

const checkAnalyseOptions = /* @__PURE__ */ optionsCheck(() => ({
  ...reviewEntries(),
  milliseconds: aNumberAbove(0),
}));

/**
 * A hint: each distinct move of a seat, best first, or none if it has no move. It sees only the view, and plays the
 * moves out as `expert` does. Of the moves that are within the noise of the best, the most natural comes first.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { analyse } from "cardshed/bots";
 *
 * const [hint] = analyse(palace, palace.viewFor(palace.deal({ players: 2 }), 0), { iterations: 400 });
 * if (hint) console.log(palace.formatMove(hint.move), hint.winRate);
 * ```
 */
export function analyse<G extends GameTypes>(
  game: Game<G>,
  view: SeatView<NoInfer<G>>,
  options: AnalyseOptions = {},
): readonly MoveAnalysis<G>[] {
  checkAnalyseOptions(options);
  movesOfSeat(game, view);
  return judgeMoves(game, game.parseView(view) as SeatView<G>, options, 1).map(({ analysis }) => analysis);
}
