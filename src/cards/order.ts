import { type Card, checkCard, RANKS, type Rank, SUITS } from "./card";

/** Every rank, the joker's last. */
export const ALL_RANKS: readonly Rank[] = /* @__PURE__ */ (RANKS as readonly Rank[]).concat("X");

/** The position of each of some characters, by character code. */
function positionsByCode(characters: string): Int8Array {
  const positions = new Int8Array(128);
  for (let i = 0; i < characters.length; i++) positions[characters.charCodeAt(i)] = i;
  return positions;
}

const INDEX: Int8Array = /* @__PURE__ */ positionsByCode(/* @__PURE__ */ ALL_RANKS.join(""));

const SUIT_INDEX: Int8Array = /* @__PURE__ */ positionsByCode("CDHSBR");

function allCards(): Card[] {
  const cards = [...RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)), "XB", "XR"];
  // Strings that have been property names are interned, which makes them quick to compare.
  return Object.keys(Object.fromEntries(cards.map((card) => [card, true]))) as Card[];
}

const CARDS: readonly Card[] = /* @__PURE__ */ allCards();

/** The place of a card's rank in {@link ALL_RANKS}. */
export function rankIndex(card: Card | Rank): number {
  return INDEX[card.charCodeAt(0)]!;
}

/** A number that sorts cards by rank and then by suit: four times the rank's index, plus the suit's. */
export function sortKey(card: Card): number {
  return 4 * rankIndex(card) + (SUIT_INDEX[card.charCodeAt(1)]! & 3);
}

/** The card with this {@link sortKey}. */
export function cardAt(key: number): Card {
  return CARDS[key]!;
}

/** Adds a key to the first `count` of a list, which are sorted. On a few cards this is far quicker than `sort`. */
export function insertSorted(keys: number[], count: number, key: number): void {
  let at = count;
  for (; at > 0 && keys[at - 1]! > key; at--) keys[at] = keys[at - 1]!;
  keys[at] = key;
}

/** The cards by rank and then by suit. `ranks`, with a bit for each {@link rankIndex}, keeps only those. */
export function sortCards(cards: readonly Card[], ranks = -1): Card[] {
  // A spread is quicker to read than a frozen list.
  const all = [...cards];
  const keys = new Array<number>(all.length);
  let count = 0;
  for (let i = 0; i < all.length; i++) {
    const key = sortKey(all[i]!);
    if ((ranks >> (key >> 2)) & 1) insertSorted(keys, count++, key);
  }
  const sorted = new Array<Card>(count);
  for (let i = 0; i < count; i++) sorted[i] = cardAt(keys[i]!);
  return sorted;
}

/**
 * Orders cards for `sort` as `legalMoves` does: from the 2 to the ace and then the jokers, and within a
 * rank by suit.
 */
export function compareCards(one: Card, other: Card): number {
  return sortKey(checkCard(one)) - sortKey(checkCard(other));
}
