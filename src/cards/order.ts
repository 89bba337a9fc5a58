import { type Card, RANKS, type Rank } from "./card";

/** Every rank, the joker's last. */
export const ALL_RANKS: readonly Rank[] = /* @__PURE__ */ (RANKS as readonly Rank[]).concat("X");

/** Numbers the ranks, for tables that are read with a card's first character code. */
export function rankTable(ranks: string): Int8Array {
  const table = new Int8Array(128);
  for (let i = 0; i < ranks.length; i++) table[ranks.charCodeAt(i)] = i;
  return table;
}

const INDEX: Int8Array = /* @__PURE__ */ rankTable(/* @__PURE__ */ ALL_RANKS.join(""));

/** The place of a card's rank in {@link ALL_RANKS}. */
export function rankIndex(card: Card | Rank): number {
  return INDEX[card.charCodeAt(0)]!;
}

/** A number that sorts cards by rank and then by suit. */
export function sortKey(card: Card): number {
  return rankIndex(card) * 128 + card.charCodeAt(1);
}

/** Adds a card to a sorted list, in place. On a hand's few cards this is far quicker than `sort`. */
export function insertSorted(sorted: Card[], card: Card): void {
  const key = sortKey(card);
  let at = sorted.length;
  for (; at > 0 && sortKey(sorted[at - 1]!) > key; at--) sorted[at] = sorted[at - 1]!;
  sorted[at] = card;
}

/** The cards by rank and then by suit. */
export function sortCards(cards: readonly Card[]): Card[] {
  const sorted: Card[] = [];
  for (const card of cards) insertSorted(sorted, card);
  return sorted;
}
