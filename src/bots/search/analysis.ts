import type { Why } from "../../frontend/why";
import type { GameTypes, Random } from "../../index";
import type { Goal } from "../bot";

/** What {@link review} takes. */
export interface ReviewOptions {
  /** Rollouts for each choice, shared among its moves, each of which gets at least one. */
  readonly iterations?: number | undefined;
  /** What the seat plays for. By default, what `goalFor` gives for the rules. */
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
  /** A true statement about the move. `createFormatter(game).hint` puts it into words. */
  readonly why: Why;
  /**
   * Its mean worth for the goal; higher is better. Under `"points"` it is the seat's lead over the others' mean.
   * Otherwise a sure success is worth about 2 more than a sure failure. It never rises down the list: moves
   * whose order the rollouts cannot settle share their mean.
   */
  readonly value: number;
  /** The standard error of `value`. */
  readonly error: number;
  /**
   * The seat's share of the wins in the rollouts, from 0 to 1, with the same sharing as `value`. It rises down the
   * list only under a goal other than `"win"`, where a worse move clearly wins more often.
   */
  readonly winRate: number;
  /** How many rollouts these figures come from. */
  readonly rollouts: number;
  /** `true` on a move that ends a turn of Kings Corner though a card could be played, and else absent. */
  readonly holdsBack?: boolean;
}
