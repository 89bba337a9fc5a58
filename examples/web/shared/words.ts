import {
  cardName,
  createFormatter,
  type Formatter,
  formatCard,
  type Game,
  isCard,
  suitOf,
  type ViewCard,
} from "cardshed";
import type { Either } from "./games";

/** Asks for the plain sign, not the emoji. */
const AS_TEXT = "\uFE0E";

/** A card in a line of text: "10♦". */
export function cardText(card: ViewCard): string {
  return isCard(card) && suitOf(card) ? formatCard(card) + AS_TEXT : cardName(card);
}

/** The library's words for a game's refusals and events, with cards written by {@link cardText}. */
export function formatterFor(game: Game<Either>, names?: readonly string[]): Formatter<Either> {
  return createFormatter(game, { card: cardText, names });
}

/** "1 card", "3 cards". */
export function cardCount(count: number): string {
  return count === 1 ? "1 card" : `${count} cards`;
}

/** "Ann, Bo and Cy". */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

/** A name from the library as it is shown: "Greedy", "Gather together". */
export function capitalised(name: string): string {
  return (
    name.charAt(0).toUpperCase() + name.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  );
}
