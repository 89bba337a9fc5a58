import { isCard, RANKS, type Rank, rankOf, type ViewCard } from "cardshed";

/** A card with a key of its own, since two decks hold equal cards. */
export interface Held<C extends ViewCard> {
  readonly key: string;
  readonly card: C;
}

/** The ranks from left to right in a hand with aces high. */
export const ACES_HIGH: readonly Rank[] = [...RANKS, "X"];

/** The ranks from left to right in a hand with aces low. */
export const ACES_LOW: readonly Rank[] = ["A", ...RANKS.filter((rank) => rank !== "A")];

/** Gives keys to cards. A card keeps its key as others come and go. */
export function withKeys<C extends ViewCard>(cards: readonly C[]): Held<C>[] {
  return cards.map((card, at) => {
    const copy = cards.slice(0, at).filter((other) => other === card).length;
    return { key: `${card}${copy}`, card };
  });
}

/** Cards sorted for display, hidden ones first. */
export function sorted<C extends ViewCard>(cards: readonly Held<C>[], order: readonly Rank[]): Held<C>[] {
  const place = ({ card }: Held<C>): number => (isCard(card) ? order.indexOf(rankOf(card)) : -1);
  return cards.toSorted((a, b) => place(a) - place(b) || a.key.localeCompare(b.key));
}
