import { checkSeat } from "../../core/seats";
import { checkIsGame, optionsCheck } from "../../core/validation/arguments";
import type { Why } from "../../frontend/why";
import { type Game, type GameTypes, replayRecord } from "../../index";
import { reviewEntries } from "./analyse";
import type { ReviewOptions } from "./analysis";
import { explainerFor } from "./explain";
import { groupsIn } from "./groups";
import { judgeMoves } from "./judge";

/** One choice of a game, looked at again. */
export interface ReviewedMove<G extends GameTypes> {
  /** Its place in the record's `moves`. */
  readonly index: number;
  /** The move that was made. */
  readonly played: G["move"];
  /** A true statement about `played`. */
  readonly why: Why;
  /** The best move, which is `played` if none looks better. */
  readonly best: G["move"];
  /** A true statement about `best`. */
  readonly whyBest: Why;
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
 * const { start, moves } = await playGame(
 *   palace,
 *   [palaceBots.beginner, palaceBots.greedy],
 *   { seed: 1 },
 * );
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
    const groupOf = groupsIn(game, view);
    const own = judged.find(({ move }) => groupOf(move) === groupOf(played));
    if (!own) return [];
    const explain = explainerFor(game, view);
    const why = explain(played, own.wayOut);
    if (own.loss === 0) return [{ index, played, why, best: played, whyBest: why, loss: 0 }];
    const { move: best, wayOut } = judged[0]!;
    return [{ index, played, why, best, whyBest: explain(best, wayOut), loss: own.loss }];
  });
}
