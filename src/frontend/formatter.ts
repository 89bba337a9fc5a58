import type { ViewCard } from "../cards/card";
import type { Game } from "../core/api/game";
import type { Words } from "../core/api/messages";
import type { GameTypes, SafeEvent } from "../core/api/types";
import { partsOf } from "../core/parts";
import { formatEvent, say, sentenceFor, wordsFor } from "../core/text/format";
import { aFunction, optionsCheck } from "../core/validation/arguments";
import { reading } from "../core/validation/json";
import { listOf, when } from "../core/validation/schema";
import { fail } from "../errors";
import type { Reason } from "../errors/reason";
import type { TableReason } from "../errors/table-reason";
import type { Catalogue } from "./catalogue";
import { aCatalogue } from "./read-catalogue";

/** What {@link createFormatter} takes. */
export interface FormatterOptions<G extends GameTypes> {
  /** Your sentences. English fills the gaps. */
  readonly messages?: Catalogue<G> | undefined;
  /** Writes a card, such as `formatCard`. By default a card is written as its code. */
  readonly card?: ((card: ViewCard) => string) | undefined;
  /** The players' names, by seat. */
  readonly names?: readonly string[] | undefined;
}

/** Puts refusals and events into words. Both functions work detached. */
export interface Formatter<G extends GameTypes> {
  /** The sentence for what `checkMove` or `submit` gave, or `applyMove` threw. Without a `reason` it is the `message`. */
  readonly refusal: {
    /** Declared as a method, so that a function which knows only a game's own reasons still has this type. */
    write(refusal: { readonly message: string; readonly reason?: Reason | TableReason | undefined }): string;
  }["write"];
  /** A line of a game log. A raw event shows its hidden cards. */
  readonly event: (event: G["event"] | SafeEvent<G>) => string;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  messages: aCatalogue(),
  card: aFunction(),
  names: listOf(when((name) => typeof (name ?? "") === "string", "text")),
}));

/** Checks some options, and gives their way of writing cards and seats. */
export function wordsIn<G extends GameTypes>(options: FormatterOptions<G>): Words {
  checkOptions(options);
  return wordsFor(options.names && [...options.names], options.card, options.messages?.seat);
}

/**
 * Words for a game's refusals and events, in any language and with your way of writing cards.
 *
 * @example
 * ```ts
 * import { createFormatter, formatCard, palace } from "cardshed";
 *
 * const { refusal } = createFormatter(palace, { card: formatCard, messages: { "still-arranging": "Noch nicht!" } });
 * const check = palace.checkMove(palace.deal({ players: 2 }), { type: "pickUp", player: 0 });
 * if (!check.ok) console.log(refusal(check)); // Noch nicht!
 * ```
 */
export function createFormatter<G extends GameTypes>(
  game: Game<G>,
  options: FormatterOptions<NoInfer<G>> = {},
): Formatter<G> {
  const { engine, hooks } = partsOf(game);
  const words = wordsIn(options);
  const messages = { ...options.messages };
  // Writing the plain English first checks the details, so that an error from a caller's function is that function's own.
  const inWords = (key: string, details: object): string | undefined =>
    sentenceFor(engine, key, details, words, hooks.variants, messages);
  return {
    refusal(refusal) {
      const english = reading("invalid-options", "refusal", () => {
        const { reason, message } = refusal;
        const known = reason && say(engine.messages, reason.kind, reason, wordsFor());
        return known ?? message;
      });
      if (typeof english !== "string")
        fail("invalid-options", "refusal must be what checkMove gave or applyMove threw");
      return (refusal.reason && inWords(refusal.reason.kind, refusal.reason)) ?? english;
    },
    event(event) {
      const english = formatEvent(engine, event, wordsFor());
      return inWords(event.type, event) ?? english;
    },
  };
}
