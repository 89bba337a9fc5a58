import { freeze } from "immer";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import { partsOf } from "../core/parts";
import { questionOf } from "../core/text/variant-text";
import { isRecord, readSafely } from "../core/validation/json";
import { type FormatterOptions, wordsIn } from "./words";

/** What to ask a player before a move can be made. */
export interface ChoiceDescription {
  /** The name of the variant that asks. */
  readonly variant: string;
  /** The question. */
  readonly question: string;
  /** Each legal `choice`, and what to write on its button. */
  readonly choices: readonly { readonly choice: string; readonly label: string }[];
}

/** The question that comes with a move which has no `choice` yet, even if it has only one answer. */
export function questionFor<G extends GameTypes>(
  game: Game<G>,
  stateOrView: G["state"] | G["view"],
  move: G["move"],
  options: FormatterOptions<G>,
): ChoiceDescription | undefined {
  const words = wordsIn(options);
  const check = game.checkMove(stateOrView, move);
  if (check.ok || check.reason.kind !== "choice-needed") return undefined;
  const { choices: offered, variant: name } = check.reason;
  const variant = partsOf(game).hooks.variants.find((known) => known.name === name)!;
  const legal = offered.filter((choice) => game.checkMove(stateOrView, { ...move, choice }).ok);
  const { question, labels } = questionOf(variant, legal, words, options.messages?.variants);
  return freeze(
    { variant: name, question, choices: legal.map((choice, i) => ({ choice, label: labels[i]! })) },
    true,
  );
}

/**
 * The question that comes with a legal move, and the labels of its answers. The move may already have a `choice`, or
 * none yet. The result is `undefined` if there is nothing to ask, because the move needs no choice or already has the
 * only possible one. It works for custom variants too. An app that uses `select` gets the same as its `question`.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { describeChoice, gameWith } from "cardshed/variants";
 *
 * const game = gameWith(palace, { chooseNext: true });
 * const state = game.fromPosition({
 *   players: [{ hand: ["QH", "4D"] }, { hand: ["5C"] }, { hand: ["6C"] }],
 * });
 * describeChoice(game, game.viewFor(state, 0), { type: "play", player: 0, cards: ["QH"] })
 *   ?.question; // Who goes next?
 * ```
 */
export function describeChoice<G extends GameTypes>(
  game: Game<G>,
  stateOrView: NoInfer<G>["state"] | NoInfer<G>["view"],
  move: NoInfer<G>["move"],
  options: FormatterOptions<NoInfer<G>> = {},
): ChoiceDescription | undefined {
  partsOf(game);
  const { choice, ...bare } = readSafely(
    "malformed-move",
    "move",
    () => ({ ...(isRecord(move) ? move : {}) }) as G["move"],
  );
  const asked = questionFor(game, stateOrView, bare as G["move"], options);
  return asked?.choices.length === 1 && asked.choices[0]!.choice === choice ? undefined : asked;
}
