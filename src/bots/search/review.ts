import { checkSeat } from "../../core/seats";
import { checkIsGame, optionsCheck } from "../../core/validation/arguments";
import { type Game, type GameTypes, replayRecord } from "../../index";
import { reviewEntries } from "./analyse";
import type { ReviewOptions } from "./analysis";
import { groupOf } from "./groups";
import { judgeMoves } from "./judge";

/** One choice of a game, looked at again. */
export interface ReviewedMove<G extends GameTypes> {
  /** Its place in the record's `moves`. */
  readonly index: number;
  /** The move that was made. */
  readonly played: G["move"];
  /** The best move, which is `played` if none looks better. */
  readonly best: G["move"];
  /** How much less `played` is worth than `best`, as `value` measures it; 0 if the difference is within the noise. */
  readonly loss: number;
}

const checkReviewOptions = /* @__PURE__ */ optionsCheck(reviewEntries);

/**
 * Each real choice that a seat had in a recorded game, in order, judged on what the seat could see then. Sort by
 * `loss` for its costliest moves. With the same options it agrees with `analyse`, so a seat that followed every hint loses nothing.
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
  return entries.flatMap((played, index) => {
    if (played.player !== player || played.type === "resign") return [];
    const view = game.viewFor(steps[index - 1]?.state ?? start, player);
    const judged = judgeMoves(game, view, options, 2);
    const group = groupOf(view, played);
    const loss = judged.find(({ analysis }) => groupOf(view, analysis.move) === group)?.loss;
    return loss === undefined
      ? []
      : [{ index, played, best: loss > 0 ? judged[0]!.analysis.move : played, loss }];
  });
}
