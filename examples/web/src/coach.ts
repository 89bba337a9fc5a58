import { type AnyView, type GameRecord, replayRecord, type SeatView } from "cardshed";
import { analyse, type Goal, type ReviewedMove, review } from "cardshed/bots";
import { describeChoice, gameFor } from "cardshed/variants";
import type { Either } from "../shared/games";
import { cardCount, cardText } from "../shared/words";

const MOST_REVIEWED = 3;

function actionOf(move: Either["move"]): string {
  switch (move.type) {
    case "arrange":
      return `lay ${move.faceUp.toSorted().map(cardText).join(" ")} face up`;
    case "play":
      return "to" in move
        ? `play ${cardText(move.card)} at ${move.to}`
        : `play ${move.cards.map(cardText).join(" ")}`;
    case "pickUp":
      return `pick up the pile${move.card ? ` with ${cardText(move.card)}` : ""}`;
    case "flip":
      return `flip face-down card ${move.slot + 1}`;
    case "flipStock":
      return "chance the stock";
    case "movePile":
      return `move the pile at ${move.from} to ${move.to}`;
    case "endTurn":
      return "end the turn";
  }
}

/** A move, with its answer to any question that a house rule asks. */
function inWords(view: AnyView, move: Either["move"], names: readonly string[] | undefined): string {
  const asked = describeChoice(gameFor(view), view, move, { names });
  const answer = asked?.choices.find(({ choice }) => choice === move.choice);
  return actionOf(move) + (answer ? ` and choose ${answer.label}` : "");
}

/** A few words by which a player can recall a moment of the game. */
function momentOf(view: AnyView, seat: number): string {
  if (view.phase === "arrange") return "Before play";
  const toBeat = view.game === "palace" && gameFor(view).situation(view, seat).toBeat;
  const held = view.hand.length > 0 ? `${cardCount(view.hand.length)} in hand` : "your hand gone";
  return `With ${held}${toBeat ? `, on ${cardText(toBeat)}` : ""}`;
}

function gainOf(loss: number, goal: Goal): string {
  if (goal === "points") return `about ${loss.toFixed(1)} points fewer against you`;
  // A sure success is worth about 2 more than a sure failure.
  const games = Math.min(100, Math.ceil(50 * loss));
  return `you would ${goal === "win" ? "win" : "escape last place in"} about ${games} more of 100 such deals`;
}

/** The best move of a seat that has one, in words. */
export function hint(view: SeatView<Either>, goal: Goal, names?: readonly string[]): string {
  const { move, holdsBack } = analyse(gameFor(view), view, { goal })[0]!;
  const why = holdsBack ? ". What you could play would open places for the others, and it can wait" : "";
  return `Hint: ${inWords(view, move, names)}${why}`;
}

/** A sentence on each of a seat's costliest moves from the index `from` on, worst first. */
export function costliest(record: GameRecord<Either>, seat: number, from: number, goal: Goal): string[] {
  const game = gameFor(record.start);
  const { start, steps, names } = replayRecord(game, record);
  const states = [start, ...steps.map(({ state }) => state)];
  // Others swap at the same time, so the hint for a swap may have come from any earlier moment.
  const wasHinted = ({ index, played }: ReviewedMove<Either>): boolean =>
    played.type === "arrange" &&
    states
      .slice(0, index)
      .some((state) => hint(game.viewFor(state, seat), goal) === `Hint: ${actionOf(played)}`);
  return review(game, record, seat, { goal })
    .filter((move) => move.index >= from && move.loss > 0 && !wasHinted(move))
    .toSorted((a, b) => b.loss - a.loss)
    .slice(0, MOST_REVIEWED)
    .map(({ index, played, best, loss }) => {
      const view = game.viewFor(states[index]!, seat);
      const [chosen, better] = [played, best].map((move) => inWords(view, move, names));
      return `${momentOf(view, seat)}, you chose to ${chosen}. Better: ${better} (${gainOf(loss, goal)}).`;
    });
}
