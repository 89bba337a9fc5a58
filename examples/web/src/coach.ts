import { type AnyView, createFormatter, type GameRecord, replayRecord, type SeatView } from "cardshed";
import { analyse, type Goal, review } from "cardshed/bots";
import { gameFor } from "cardshed/variants";
import type { Either } from "../shared/games";
import { cardCount, cardText, wordsWith } from "../shared/words";

const MOST_REVIEWED = 3;

/** A few words by which a player can recall a moment of the game. */
function momentOf(view: AnyView, seat: number): string {
  if (view.phase === "arrange") return "Before play";
  const toBeat = view.game === "palace" && gameFor(view).situation(view, seat).toBeat;
  const held = view.hand.length > 0 ? `${cardCount(view.hand.length)} in hand` : "your hand gone";
  return `With ${held}${toBeat ? `, on ${cardText(toBeat)}` : ""}`;
}

function gainOf(loss: number, goal: Goal): string {
  if (goal === "points") return `That is about ${loss.toFixed(1)} points fewer against you`;
  // A sure success is worth about 2 more than a sure failure.
  const games = Math.min(100, Math.ceil(50 * loss));
  return `You would ${goal === "win" ? "win" : "escape last place in"} about ${games} more of 100 such deals`;
}

/** The best move of a seat that has one, and the reason for it. */
export function hint(view: SeatView<Either>, goal: Goal, names: readonly string[]): string {
  const game = gameFor(view);
  return `Hint: ${createFormatter(game, wordsWith(names)).hint(analyse(game, view, { goal })[0]!)}`;
}

/** A few sentences on each of a seat's costliest moves from the index `from` on, worst first. */
export function costliest(record: GameRecord<Either>, seat: number, from: number, goal: Goal): string[] {
  const game = gameFor(record.start);
  const { start, steps, names = [] } = replayRecord(game, record);
  const words = createFormatter(game, wordsWith(names));
  return review(game, record, seat, { goal })
    .filter(({ index, loss }) => index >= from && loss > 0)
    .toSorted((a, b) => b.loss - a.loss)
    .slice(0, MOST_REVIEWED)
    .map(({ index, played, best, whyBest, loss }) => {
      const moment = momentOf(game.viewFor(steps[index - 1]?.state ?? start, seat), seat);
      const better = words.hint({ move: best, why: whyBest });
      return `${moment}, you chose “${words.move(played)}”. Better: ${better} ${gainOf(loss, goal)}.`;
    });
}
