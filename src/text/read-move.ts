import { distinctBy } from "../cards/lists";
import { MAX_TYPED } from "../cards/parse";
import { formatCard } from "../cards/text";
import type { Game } from "../core/api/game";
import type { GameTypes, MoveCheck } from "../core/api/types";
import { quote } from "../core/moves/move-shape";
import { partsOf } from "../core/parts";
import { sentenceFor } from "../core/text/format";
import { type BareCheck, type BareRefusal, refuse } from "../core/text/refusal";
import { withoutChoice } from "../core/variants/choices";
import { suitsMatter } from "../core/variants/hooks";
import { CardshedError } from "../errors";
import type { AnyView } from "../frontend/any-game";
import { moveLabel } from "../frontend/move-label";
import { type FormatterOptions, wordsIn } from "../frontend/words";
import { candidatesIn, type Interpreter, movesMeant, splits } from "./candidates";
import { inPosition } from "./in-position";
import { type AnyMove, keyOf, movesFor } from "./match-moves";
import { TEXT_MESSAGES, whyNoMatch } from "./no-match";
import { normalise, translatorFor } from "./translate-typed";
import { meaningsOf } from "./typed-words";

/** The most moves that a refusal names. */
const MOST_NAMED = 8;

/** The move that some text names in the notation of `formatMove`, if it is such text. */
function inNotation<G extends GameTypes>(game: Game<G>, text: string, seat: number): G["move"] | undefined {
  try {
    const move = game.parseMove(text, seat);
    return move.type === "resign" ? undefined : move;
  } catch (error) {
    if (error instanceof CardshedError) return undefined;
    throw error;
  }
}

/** Checks a move that was read. If it lacks its choice, the refusal holds it, so that the caller can ask and finish it. */
function checkRead<G extends GameTypes>(game: Game<G>, view: G["view"], move: G["move"]): BareCheck<G> {
  const check = game.checkMove(view, move);
  if (check.ok || check.reason.kind !== "choice-needed") return check;
  return refuse(check.code, { ...check.reason, move: withoutChoice(move) });
}

/** The one move among those that some text can mean, or a refusal that names them. */
function chooseAmong<G extends GameTypes>(
  game: Game<G>,
  view: G["view"],
  moves: readonly AnyMove[],
  options: FormatterOptions<G>,
): BareCheck<G> {
  const parts = partsOf(game);
  const matter = suitsMatter(parts.hooks, view);
  const firstOfEach = (all: readonly AnyMove[]): AnyMove[] =>
    distinctBy(all, (move) => keyOf(move, view as unknown as AnyView, matter));
  const distinct = firstOfEach(moves);
  if (distinct.length === 1) return checkRead(game, view, distinct[0]!);
  // Moves that differ only by their choice are refused with the variant's own question.
  const bare = firstOfEach(distinct.map(withoutChoice));
  if (bare.length === 1) return checkRead(game, view, bare[0]!);
  const words = wordsIn(options, formatCard);
  const named = bare.slice(0, MOST_NAMED).map((move) => moveLabel(parts, move, words, options.messages));
  return refuse("malformed-move", { kind: "ambiguous-move", moves: named, more: bare.length - named.length });
}

function notUnderstood(text: unknown): BareRefusal {
  return refuse("malformed-move", { kind: "text-not-understood", found: text === "" ? "" : quote(text) });
}

function findMove<G extends GameTypes>(
  game: Game<G>,
  view: G["view"],
  given: unknown,
  options: FormatterOptions<G>,
): BareCheck<G> {
  if (typeof given !== "string") return notUnderstood(given);
  const text = given.length > MAX_TYPED ? given : normalise(given);
  if (text.length > MAX_TYPED) return refuse("malformed-move", { kind: "text-too-long", limit: MAX_TYPED });
  if (view.ending !== null) return refuse("game-over", { kind: "game-over" });
  if (view.viewer === null) return refuse("not-your-turn", { kind: "only-watching" });
  if (view.emptySeats?.includes(view.viewer)) return refuse("not-your-turn", { kind: "not-dealt-in" });

  const exact = inNotation(game, given, view.viewer);
  const exactCheck = exact && checkRead(game, view, exact);
  if (exactCheck?.ok && exactCheck.move.choice === exact!.choice) return exactCheck;

  const shown = view as unknown as AnyView;
  const toEnglish = translatorFor(options.messages);
  const interpreter: Interpreter = {
    toEnglish,
    meaningsOf(typed) {
      const english = toEnglish(typed);
      // In Kings Corner, "5 s" names a pile as "5 n" does, and is not the five of spades.
      const clear = shown.game === "kings-corner" ? english.replace(/ s\W?$/i, " south") : english;
      return meaningsOf(clear).flatMap((meaning) => inPosition(meaning, shown));
    },
  };
  const candidates = candidatesIn(game, view, options);
  const moves = movesMeant(text, candidates, interpreter);
  if (moves.length > 0) return chooseAmong(game, view, moves, options);
  if (exactCheck) return exactCheck;

  // If the whole text means nothing, its last words may be a choice that is not on offer.
  const shortened =
    partsOf(game).hooks.choices.length > 0
      ? splits(text).flatMap(([typed]) => interpreter.meaningsOf(typed))
      : [];
  const whole = interpreter.meaningsOf(text).at(-1);
  const beforeChoice = shortened.filter(({ cards }) => cards.length > 0).at(-1);
  // In "joker as a joker", the word "as" is not the ace of spades.
  const meaning = / as \S/.test(text) ? (beforeChoice ?? whole) : (whole ?? beforeChoice);
  if (meaning === undefined) return notUnderstood(given);
  const asking = candidates.flatMap(({ move }) => (move.choice === undefined ? [] : withoutChoice(move)));
  const unanswered = movesFor(meaning, asking);
  if (unanswered.length > 0) return chooseAmong(game, view, unanswered, options);
  if (candidates.length === 0 && view.phase === "play")
    return refuse("not-your-turn", { kind: "not-your-turn" });
  const refusal = whyNoMatch(meaning, shown, (move) => game.checkMove(view, move));
  return refusal ?? refuse("not-available", { kind: "no-such-move", found: quote(given) });
}

/**
 * Finds the legal move that a person means by some text, and answers as `checkMove` does. It never throws because of
 * the text, which may have up to 1,000 characters. It reads, for example, `7h`, `7`, `play two 7s`, `pick up`, `flip`,
 * `keep`, `7h north`, `move N NE`, `pass`, any move's label, and a seat's name as a choice.
 *
 * If the moves that the text could mean differ only by face-down slot, or by a suit that changes nothing, it takes
 * the first. Otherwise it refuses the text and names those moves. A refusal's `message` uses the `options`.
 * If only a variant's choice is missing, the `message` asks for it, and `reason.move` is the move without it.
 *
 * @example
 * ```ts
 * import { palace, readMove } from "cardshed";
 *
 * const state = palace.fromPosition({
 *   players: [{ hand: ["7H", "7S", "9D"] }, { hand: ["5C"] }],
 * });
 * const check = readMove(palace, palace.viewFor(state, 0), "two 7s");
 * if (check.ok) console.log(palace.formatMove(check.move)); // play 7H 7S
 * ```
 */
export function readMove<G extends GameTypes>(
  game: Game<G>,
  view: NoInfer<G>["view"],
  text: string,
  options: FormatterOptions<NoInfer<G>> = {},
): MoveCheck<G> & { readonly reason?: { readonly kind: string; readonly move?: G["move"] } } {
  const { engine, hooks, read } = partsOf(game);
  const checked = read.view(view);
  const words = wordsIn(options, formatCard);
  const found = findMove(game, checked, text, options);
  if (found.ok) return found;
  const { code, reason } = found;
  const english = { ...engine.messages, ...TEXT_MESSAGES };
  return {
    ok: false,
    code,
    message: sentenceFor(english, reason.kind, reason, words, hooks.variants, options.messages)!,
    reason: reason as typeof reason & { readonly move?: G["move"] },
  };
}
