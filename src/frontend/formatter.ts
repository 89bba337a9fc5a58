import type { ViewCard } from "../cards/card";
import type { Game } from "../core/api/game";
import type { Messages } from "../core/api/messages";
import type { GameTypes, SafeEvent } from "../core/api/types";
import { partsOf } from "../core/parts";
import { formatEvent, say, wordsFor } from "../core/text/format";
import { aFunction, optionsCheck } from "../core/validation/arguments";
import { isRecord, reading } from "../core/validation/json";
import { listOf, when } from "../core/validation/schema";
import { fail } from "../errors";
import type { Reason } from "../errors/reason";

/** What {@link createFormatter} takes. */
export interface FormatterOptions<G extends GameTypes> {
  /** Your sentences. English fills the gaps. */
  readonly messages?: Messages<G> | undefined;
  /** Writes a card, such as `formatCard`. By default a card is written as its code. */
  readonly card?: ((card: ViewCard) => string) | undefined;
  /** The players' names, by seat. */
  readonly names?: readonly string[] | undefined;
}

/** Puts refusals and events into words. Both functions work detached. */
export interface Formatter<G extends GameTypes> {
  /** The sentence for what `checkMove` gave or `applyMove` threw. Without a `reason` it is the `message`. */
  readonly refusal: (refusal: { readonly message: string; readonly reason?: Reason | undefined }) => string;
  /** A line of a game log. A raw event shows its hidden cards. */
  readonly event: (event: G["event"] | SafeEvent<G>) => string;
}

function isCatalogue(value: unknown): boolean {
  const kinds = (key: string): string[] => (key === "seat" ? ["function"] : ["function", "string"]);
  return (
    isRecord(value) &&
    Object.entries(value).every(([key, entry]) => entry === undefined || kinds(key).includes(typeof entry))
  );
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  messages: when(isCatalogue, "an object of sentences, or of functions that write them"),
  card: aFunction(),
  names: listOf(when((name) => typeof (name ?? "") === "string", "text")),
}));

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
  const { engine } = partsOf(game);
  checkOptions(options);
  const messages = { ...options.messages };
  const words = wordsFor(options.names && [...options.names], options.card, messages.seat);
  // Writing the plain English first checks the details, so that an error from a caller's function is that function's own.
  const inWords = (key: string, details: object): string | undefined =>
    say(messages, key, details, words) ?? say(engine.messages, key, details, words);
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
