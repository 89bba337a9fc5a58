import type { ViewCard } from "../cards/card";
import type { Words } from "../core/api/messages";
import type { GameTypes } from "../core/api/types";
import { wordsFor } from "../core/text/format";
import { aFunction, optionsCheck } from "../core/validation/arguments";
import { listOf, when } from "../core/validation/schema";
import type { Catalogue } from "./catalogue";
import { aCatalogue } from "./read-catalogue";

/** The last argument of the functions that write text for players. */
export interface FormatterOptions<G extends GameTypes> {
  /** Your translation. Whatever it lacks is written in English. */
  readonly messages?: Catalogue<G> | undefined;
  /** A function that writes a card, such as `formatCard`. It takes precedence over the `card` of the `messages`. */
  readonly card?: ((card: ViewCard) => string) | undefined;
  /** The players' names, by seat. */
  readonly names?: readonly string[] | undefined;
}

const checkOptions = /* @__PURE__ */ optionsCheck(() => ({
  messages: aCatalogue(),
  card: aFunction(),
  names: listOf(when((name) => typeof (name ?? "") === "string", "text")),
}));

/** Checks some options, and returns their way of writing cards and seats. `usualCard` writes a card if they do not. */
export function wordsIn<G extends GameTypes>(options: FormatterOptions<G>, usualCard?: Words["card"]): Words {
  checkOptions(options);
  const { names, card, messages } = options;
  return wordsFor({
    names: names && [...names],
    seat: messages?.seat,
    card: card ?? messages?.card ?? usualCard,
    spots: messages?.spots,
  });
}
