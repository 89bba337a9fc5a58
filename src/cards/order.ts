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
  // V8 compares strings that have been property names by identity, and the rules compare cards all the time.
  return Object.keys(Object.fromEntries(cards.map((card) => [card, true]))) as Card[];
}

/** Every card, by {@link sortKey}. */
const CARDS: readonly Card[] = /* @__PURE__ */ allCards();

/** The place of a card's rank in {@link ALL_RANKS}. */
export function rankIndex(card: Card | Rank): number {
  return INDEX[card.charCodeAt(0)]!;
}

/** A number that sorts cards by rank and then by suit. It is four times the index of the rank, plus that of the suit. */
export function sortKey(card: Card): number {
  return 4 * rankIndex(card) + (SUIT_INDEX[card.charCodeAt(1)]! & 3);
}

/** The card with this {@link sortKey}. */
export function cardAt(key: number): Card {
  return CARDS[key]!;
}

/** A copy of some cards, sorted by rank and then by suit. With `keep`, it has only those whose {@link sortKey} passes. */
export function sortCards(cards: readonly Card[], keep?: (key: number) => boolean): Card[] {
  // An insertion sort, because `filter` and `sort` make a simulation about a sixth slower.
  const keys: number[] = [];
  for (const card of [...cards]) {
    const key = sortKey(card);
    if (keep && !keep(key)) continue;
    let at = keys.length;
    for (; at > 0 && keys[at - 1]! > key; at--) keys[at] = keys[at - 1]!;
    keys[at] = key;
  }
  return keys.map(cardAt);
}

/**
 * Orders cards for `sort` as `legalMoves` does: from the 2 to the ace and then the jokers, and within a
 * rank by suit.
 */
export function compareCards(one: Card, other: Card): number {
  return sortKey(checkCard(one)) - sortKey(checkCard(other));
}
