import { freeze } from "immer";
import { partsOf } from "../core/parts";
import { labelOf, nameInWords, variantSays } from "../core/text/variant-text";
import { isRecord, reading } from "../core/validation/json";
import { wordsIn } from "../frontend/formatter";
import type { FormatterOptions, Game, GameTypes } from "../index";

/** What to ask a player before a move can be made. */
export interface ChoiceDescription {
  /** The name of the variant that asks. */
  readonly variant: string;
  /** The question. */
  readonly question: string;
  /** Each legal `choice`, and what to write on its button. */
  readonly choices: readonly { readonly choice: string; readonly label: string }[];
}

/**
 * The question that comes with a legal move and the labels of its choices, or `undefined` if it has none. The move
 * may have made any of them, or none yet. It works for your own variants too.
 *
 * @example
 * ```ts
 * import { palace } from "cardshed";
 * import { describeChoice, gameWith } from "cardshed/variants";
 *
 * const game = gameWith(palace, { chooseNext: true });
 * const state = game.fromPosition({ players: [{ hand: ["QH", "4D"] }, { hand: ["5C"] }, { hand: ["6C"] }] });
 * describeChoice(game, game.viewFor(state, 0), { type: "play", player: 0, cards: ["QH"] })?.question; // Who goes next?
 * ```
 */
export function describeChoice<G extends GameTypes>(
  game: Game<G>,
  stateOrView: NoInfer<G>["state"] | NoInfer<G>["view"],
  move: NoInfer<G>["move"],
  options: FormatterOptions<NoInfer<G>> = {},
): ChoiceDescription | undefined {
  const { hooks } = partsOf(game);
  const words = wordsIn(options);
  const translations = options.messages?.variants;
  const bare = reading(
    "malformed-move",
    "move",
    () => (isRecord(move) ? { ...move, choice: undefined } : move) as G["move"],
  );
  const check = game.checkMove(stateOrView, bare);
  if (check.ok || check.reason?.kind !== "choice-needed") return undefined;

  const { choices, variant: name } = check.reason;
  const variant = hooks.variants.find((known) => known.name === name)!;
  const question = variantSays(variant, "question", {}, words, translations);
  return freeze(
    {
      variant: variant.name,
      question: question ?? labelOf(variant, translations) ?? nameInWords(variant.name),
      choices: choices
        .filter((choice) => game.checkMove(stateOrView, { ...bare, choice }).ok)
        .map((choice) => ({
          choice,
          label: variantSays(variant, "choice", { choice }, words, translations) ?? choice,
        })),
    },
    true,
  );
}
