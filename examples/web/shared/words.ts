import { cardName, formatCard, isCard, suitOf, type ViewCard } from "cardshed";

/** Asks for the plain sign, not the emoji. */
const AS_TEXT = "\uFE0E";

/** A card in a line of text: "10♦". */
export function cardText(card: ViewCard): string {
  return isCard(card) && suitOf(card) ? formatCard(card) + AS_TEXT : cardName(card);
}

/** The options with which the library writes its sentences for this page. The viewer is called "You". */
export function wordsWith(
  names: readonly string[],
  viewer: number | null = null,
): { names: readonly string[]; card: typeof cardText } {
  return { names: viewer === null ? names : names.with(viewer, "You"), card: cardText };
}

/** "1 card", "3 cards". */
export function cardCount(count: number): string {
  return count === 1 ? "1 card" : `${count} cards`;
}

/** "Ann, Bo and Cy". */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

/** A character's name as it is shown: "Greedy". */
export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
