// The legal moves with their labels, and which of them some text names.
import { MAX_TYPED, wordsOf } from "../cards/parse";
import { formatCard } from "../cards/text";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { partsOf } from "../core/parts";
import { withoutChoice } from "../core/variants/choices";
import { questionFor } from "../frontend/describe-choice";
import { moveLabel } from "../frontend/move-label";
import { type FormatterOptions, wordsIn } from "../frontend/words";
import { type AnyMove, movesFor } from "./match-moves";
import { normalise } from "./translate-typed";
import type { Meaning } from "./typed-words";

/** A legal move, with the words that a player might use for it. */
interface Candidate {
  readonly move: AnyMove;
  readonly label: string;
  /** The label of its choice, if it has one. */
  readonly choiceLabel: string | undefined;
}

/** How normalised text is understood in one language and one position. */
export interface Interpreter {
  readonly toEnglish: (text: string) => string;
  readonly meaningsOf: (text: string) => Meaning[];
}

/** The words that people put between a move and its choice, as in "joker as a king" or "9 with @West". */
const BEFORE_CHOICE = /( (choose|as|on|at|to|with|for|against|attack|and|seat|an?)|[ :@→]|->)+$/;

/** What people put after a choice. */
const AFTER_CHOICE = /( please)?[.!]?$/;

/** The legal moves of a view, with their labels. */
export function candidatesIn<G extends GameTypes>(
  game: Game<G>,
  view: G["view"],
  options: FormatterOptions<G>,
): Candidate[] {
  const words = wordsIn(options, formatCard);
  const labelsByMove = new Map<string, readonly { readonly choice: string; readonly label: string }[]>();
  const choiceLabelOf = (move: G["move"]): string | undefined => {
    const bare = withoutChoice(move);
    const key = JSON.stringify(bare);
    if (!labelsByMove.has(key)) labelsByMove.set(key, questionFor(game, view, bare, options)?.choices ?? []);
    return labelsByMove.get(key)!.find(({ choice }) => choice === move.choice)?.label;
  };
  return game.legalMoves(view).map((move) => {
    const choiceLabel = move.choice && choiceLabelOf(move);
    const label = moveLabel(partsOf(game), move, words, options.messages, choiceLabel);
    return { move: move as AnyMove, label, choiceLabel };
  });
}

/** The ways to split text into a move and one of its last few words, which may be a choice or a name of several words. */
export function splits(text: string): (readonly [move: string, ending: string])[] {
  const starts = [...text.matchAll(/[ :@](?=[^ :@])/g)].map(({ index }) => index + 1);
  return starts
    .slice(-8)
    .map((start) => [text.slice(0, start).replace(BEFORE_CHOICE, ""), text.slice(start)]);
}

/** Whether a meaning says which move it is, unlike "play" alone, after which a word is a card and not a choice. */
function namesMove({ types, cards, from, to }: Meaning): boolean {
  return cards.length > 0 || (from ?? to) !== undefined || !types?.includes("play");
}

/** The legal moves that some normalised text can mean. A move may be listed more than once. */
export function movesMeant(
  text: string,
  candidates: readonly Candidate[],
  { toEnglish, meaningsOf }: Interpreter,
): AnyMove[] {
  const movesOf = (some: readonly Candidate[]): AnyMove[] => some.map(({ move }) => move);
  const labelled = candidates.filter(({ label }) => normalise(label) === text);
  if (labelled.length > 0) return movesOf(labelled);

  const withChoice = splits(text).flatMap(([typed, ending]) => {
    const bare = ending.replace(AFTER_CHOICE, "");
    const spellings = [ending.toUpperCase(), wordsOf(toEnglish(bare).slice(0, MAX_TYPED)).join(" ")];
    // "2" may be meant for "Player 2" as well as for seat 2, and then the player is asked which.
    const isNamed = (label: string): boolean =>
      label === ending || label === bare || (/^\d+$/.test(bare) && label.endsWith(` ${bare}`));
    const chosen = candidates.filter(
      ({ move: { choice }, choiceLabel = "" }) =>
        choice !== undefined && (isNamed(normalise(choiceLabel)) || spellings.includes(choice.toUpperCase())),
    );
    const meanings = chosen.length > 0 ? meaningsOf(typed).filter(namesMove) : [];
    return meanings.flatMap((meaning) => movesFor(meaning, movesOf(chosen)));
  });
  return [...meaningsOf(text).flatMap((meaning) => movesFor(meaning, movesOf(candidates))), ...withChoice];
}
