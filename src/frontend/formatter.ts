import type { ViewCard } from "../cards/card";
import { cardName, formatCard } from "../cards/text";
import type { Game } from "../core/api/game";
import type { GameTypes, RecordEntry, SafeEvent } from "../core/api/types";
import { checkEntry } from "../core/moves/notation";
import { partsOf } from "../core/parts";
import { findSentence, formatEvent, sentenceFor, wordsFor } from "../core/text/format";
import { readSafely } from "../core/validation/json";
import { fail } from "../errors";
import type { Reason } from "../errors/reason";
import { moveLabel } from "./move-label";
import { WHY_MESSAGES, type Why } from "./why";
import { type FormatterOptions, wordsIn } from "./words";

/** Functions that put a game into words for its players. Each can be called without its object. */
export interface Formatter<G extends GameTypes> {
  /** The sentence for a refusal from `checkMove`, `readMove` or `submit`, or for an error from `applyMove`. */
  readonly refusal: (refusal: { readonly message: string; readonly reason?: Reason | undefined }) => string;
  /** A line of a game log. An event that has not been through `eventsFor` shows its hidden cards. */
  readonly event: (event: G["event"] | SafeEvent<G>) => string;
  /** The label for a move's button, such as "Play 7♥ 7♠". */
  readonly move: (move: RecordEntry<G>) => string;
  /** A move from `analyse` or `review`, together with the reason for it, such as "Play 10♥. It burns the pile." */
  readonly hint: (analysis: { readonly move: G["move"]; readonly why: Why }) => string;
  /** A card in words, such as "ten of hearts", for labels and screen readers. */
  readonly cardName: (card: ViewCard) => string;
}

/**
 * Makes the functions that put a game's refusals, events, moves and hints into words, in any language. Unless you
 * pass `card`, refusals and events write a card as its code, and moves and hints write it as `formatCard` does.
 *
 * @example
 * ```ts
 * import { createFormatter, formatCard, palace } from "cardshed";
 *
 * const { refusal } = createFormatter(palace, {
 *   card: formatCard,
 *   messages: { "still-arranging": "Noch nicht!" },
 * });
 * const check = palace.checkMove(palace.deal({ players: 2 }), {
 *   type: "pickUp",
 *   player: 0,
 * });
 * if (!check.ok) console.log(refusal(check)); // Noch nicht!
 * ```
 */
export function createFormatter<G extends GameTypes>(
  game: Game<G>,
  options: FormatterOptions<NoInfer<G>> = {},
): Formatter<G> {
  const parts = partsOf(game);
  const { engine, hooks } = parts;
  const words = wordsIn(options);
  const labelWords = wordsIn(options, formatCard);
  const messages = { ...options.messages } as NonNullable<typeof options.messages>;
  const translate = (key: string, details: object): string | undefined =>
    sentenceFor(engine.messages, key, details, words, hooks.variants, messages);
  const move: Formatter<G>["move"] = (given) =>
    moveLabel(parts, checkEntry(engine, given), labelWords, messages);

  // Each function writes the English first. That checks its argument, so any later error is the catalogue's own.
  return {
    refusal(refusal) {
      const english = readSafely("invalid-options", "refusal", () => {
        const { reason, message } = refusal;
        return (reason && sentenceFor(engine.messages, reason.kind, reason, wordsFor())) ?? message;
      });
      if (typeof english !== "string")
        fail("invalid-options", "refusal must be what checkMove gave or applyMove threw");
      return (refusal.reason && translate(refusal.reason.kind, refusal.reason)) ?? english;
    },
    event(event) {
      const english = formatEvent(engine, event, wordsFor());
      return translate(event.type, event) ?? english;
    },
    move,
    hint(analysis) {
      const english = readSafely("invalid-options", "analysis.why", () =>
        findSentence(WHY_MESSAGES, analysis.why.kind, analysis.why, labelWords),
      );
      if (english === undefined)
        fail("invalid-options", "analysis must be a move that analyse or review gave");
      const why = findSentence(messages.why, analysis.why.kind, analysis.why, labelWords) ?? english;
      const details = { move: move(analysis.move), why };
      return findSentence(messages, "hint", details, labelWords) ?? `${details.move}. ${why}`;
    },
    cardName: (card) => {
      const english = cardName(card);
      return messages.cardName?.(card) ?? english;
    },
  };
}
