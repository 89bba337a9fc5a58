import { freeze } from "immer";
import { formatCard } from "../cards/text";
import type { Game } from "../core/api/game";
import type { GameTypes } from "../core/api/types";
import type { StatusEntry } from "../core/api/variant-text";
import { partsOf } from "../core/parts";
import { detailInWords } from "../core/text/messages";
import { labelOf, variantSentence } from "../core/text/variant-text";
import { combinedFor } from "../core/variants/combined";
import { dataOf, frozenJson } from "../core/variants/data";
import { readOnly } from "../core/variants/hook-state";
import { shorten } from "../errors";
import { type FormatterOptions, wordsIn } from "../frontend/words";
import type { ShippedStatus } from "../variants/shipped";

/**
 * One thing that holds now but cannot be seen from the cards. Its `text` is a sentence for players. Custom variants and
 * later releases add kinds, so give a `switch` on `kind` a default that shows the `text`.
 *
 * | `kind` | other fields | meaning |
 * | --- | --- | --- |
 * | `"declared"` | `card`, `rank` | A card on the pile counts as this rank. |
 * | `"attack"` | `victim` | This seat must answer an attack, or take the pile. |
 * | `"inverted"` | | The order of the ranks is upside down. |
 * | `"mayLay"` | `seat`, `rank` | This seat may still lay a card of this rank, if it has just drawn one. |
 * | `"pot"` | `pot`, `paid` | The pot holds so many chips, and each seat has paid so many of them. |
 * | `"partners"` | `teams` | These lists of seats play together. |
 * | `"mustDraw"` | `seat` | This seat has not moved yet, and would have to draw if it ended its turn. |
 */
export type Status = (ShippedStatus | ({ readonly kind: string } & Readonly<Record<string, never>>)) & {
  readonly text: string;
};

/**
 * Lists what the variants remember that cannot be seen from the cards, such as a declared rank, a pending attack, the
 * pot or the partners. It reads only the view, so it is safe to show to that viewer.
 *
 * @example
 * ```ts
 * import { describeStatus, kingsCorner } from "cardshed";
 * import { gameWith } from "cardshed/variants";
 *
 * const game = gameWith(kingsCorner, { chips: true });
 * const view = game.viewFor(game.deal({ players: 3 }), 0);
 * describeStatus(game, view); // [{ kind: "pot", pot: 3, paid: [1, 1, 1], text: "The pot holds 3 chips" }]
 * ```
 */
export function describeStatus<G extends GameTypes>(
  game: Game<G>,
  view: NoInfer<G>["view"],
  options: FormatterOptions<NoInfer<G>> = {},
): readonly Status[] {
  const { engine, hooks, read } = partsOf(game);
  const checked = read.view(view);
  const words = wordsIn(options, formatCard);
  const translations = options.messages?.variants;
  const combined = combinedFor(engine, hooks, checked);
  const all = hooks.status.flatMap((variant) => {
    const answer = variant.status(readOnly(checked), dataOf(checked, variant), combined);
    return (frozenJson(answer, `${shorten(variant.name)}.status`) as readonly StatusEntry[]).map((entry) => {
      const { kind, text: own, ...details } = entry;
      const text =
        variantSentence(variant, "status", { entry }, words, translations) ??
        (typeof own === "string"
          ? own
          : `${labelOf(variant, translations)}: ${detailInWords(details) || kind}`);
      return { ...entry, text } as Status;
    });
  });
  return freeze(all, true);
}
