import { checkSeat } from "../../core/seats";
import { checkIsGame, optionsCheck } from "../../core/validation/arguments";
import { type Game, type GameTypes, replayRecord, type SeatView } from "../../index";
import { analysisOf, type ReviewOptions, reviewEntries, usualWork } from "./analyse";
import { groupOf } from "./groups";
import type { Budget } from "./monte-carlo";

/** One choice of a game, looked at again. */
export interface ReviewedMove<G extends GameTypes> {
  /** Its place in the record's `moves`. */
  readonly index: number;
  /** The move that was made. */
  readonly played: G["move"];
  /** The best move, which is `played` if none looks better. */
  readonly best: G["move"];
  /** How much less `played` is worth than `best`, as `value` measures it; 0 or more. */
  readonly loss: number;
}

const checkReviewOptions = /* @__PURE__ */ optionsCheck(reviewEntries);

/**
 * Each real choice that a seat had in a recorded game, in order, judged on what the seat could see then. Sort by
 * `loss` for its costliest moves. Small losses are noise.
 *
 * @param record - What `toRecord` gave, or its JSON text.
 *
 * @example
 * ```ts
 * import { palace, toRecord } from "cardshed";
 * import { palaceBots, playGame, review } from "cardshed/bots";
 *
 * const { start, moves } = await playGame(palace, [palaceBots.beginner, palaceBots.greedy], { seed: 1 });
 * const choices = review(palace, toRecord(palace, start, moves), 0, { iterations: 100 });
 * console.log([...choices].sort((a, b) => b.loss - a.loss).slice(0, 3));
 * ```
 */
export function review<G extends GameTypes>(
  game: Game<G>,
  record: unknown,
  seat: number,
  options: ReviewOptions = {},
): readonly ReviewedMove<G>[] {
  checkIsGame(game);
  checkReviewOptions(options);
  const { start, entries, steps } = replayRecord(game, record);
  const player = checkSeat(seat, start.players.length, "seat");
  const budget = (view: SeatView<G>): Budget => ({
    rollouts: options.iterations,
    work: options.iterations === undefined ? usualWork(view) / 3 : undefined,
  });
  return entries.flatMap((played, index) => {
    if (played.player !== player || played.type === "resign") return [];
    const view = game.viewFor(steps[index - 1]?.state ?? start, player);
    const analyses = analysisOf(game, view, budget(view), options, 2);
    const [first] = analyses;
    if (!first) return [];
    const group = groupOf(view, played);
    const loss = first.value - analyses.find(({ move }) => groupOf(view, move) === group)!.value;
    return [{ index, played, best: loss > 0 ? first.move : played, loss }];
  });
}
