import { aFunction, aNumberAbove, optionsCheck } from "../../core/validation/arguments";
import { type Schema, whole } from "../../core/validation/schema";
import type { Game, GameTypes, SeatView } from "../../index";
import { aGoal } from "../arguments";
import { movesOfSeat } from "../ask";
import type { AnalyseOptions, MoveAnalysis } from "./analysis";
import { explainerFor } from "./explain";
import { judgeMoves } from "./judge";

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
 * const [hint] = analyse(palace, palace.viewFor(palace.deal({ players: 2 }), 0), {
 *   iterations: 400,
 * });
 * if (hint) console.log(palace.formatMove(hint.move), hint.winRate, hint.why.kind);
 * ```
 */
export function analyse<G extends GameTypes>(
  game: Game<G>,
  view: SeatView<NoInfer<G>>,
  options: AnalyseOptions = {},
): readonly MoveAnalysis<G>[] {
  checkAnalyseOptions(options);
  movesOfSeat(game, view);
  const checked = game.parseView(view) as SeatView<G>;
  const explain = explainerFor(game, checked);
  return judgeMoves(game, checked, options, 1).map(({ loss: _, wayOut, ...figures }) => {
    const why = explain(figures.move, wayOut);
    return { ...figures, why, ...(why.kind === "holdsBack" && { holdsBack: true }) };
  });
}
