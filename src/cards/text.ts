import { type Card, checkCard, colorOf, type Rank, SUITS, suitOf, type ViewCard } from "./card";
import { rankIndex } from "./order";

/** The ranks in words, by `rankIndex`. */
export const RANK_NAMES: readonly string[] =
  /* @__PURE__ */ "two three four five six seven eight nine ten jack queen king ace joker".split(" ");

/** The places in a row of face-down cards, in words. */
export const ORDINALS: readonly string[] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/** The suits in words, in the order of `SUITS`. */
export const SUIT_NAMES: readonly string[] = ["clubs", "diamonds", "hearts", "spades"];

/** A rank as a player would write it: "9", "10", "queen". */
export function rankName(card: Card | Rank): string {
  const index = rankIndex(card);
  return index <= rankIndex("T") ? String(index + 2) : RANK_NAMES[index]!;
}

/** A rank with its article: "a 9", "an 8", "a queen". */
export function aRank(card: Card | Rank): string {
  const name = rankName(card);
  return `${name === "8" || name === "ace" ? "an" : "a"} ${name}`;
}

/** Writes a card in English words, such as "ten of hearts", "red joker" or "hidden card". */
export function cardName(card: ViewCard): string {
  if (card === "??") return "hidden card";
  const suit = suitOf(checkCard(card));
  return suit === null
    ? `${colorOf(card)} joker`
    : `${RANK_NAMES[rankIndex(card)]} of ${SUIT_NAMES[SUITS.indexOf(suit)]}`;
}

/** Writes a card with the sign of its suit, such as "10♥". `parseCard` reads it back. Jokers and `"??"` stay as they are. */
export function formatCard(card: ViewCard): string {
  const suit = card === "??" ? null : suitOf(card);
  return suit === null ? card : card[0]!.replace("T", "10") + "♣♦♥♠"[SUITS.indexOf(suit)];
}

/** Joins some items as "a, b and c", or with "or". */
export function listed(items: readonly string[], last: "and" | "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join();
}

/** A number of cards in figures, such as "1 card" or "3 cards". */
export function numberOfCards(count: number): string {
  return count === 1 ? "1 card" : `${count} cards`;
}
