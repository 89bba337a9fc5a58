import type { Card, Color, Rank, Suit } from "../card-types";
import { fail, show } from "../errors";

export type { Card, CardText, Color, Rank, Suit, SuitedRank, ViewCard } from "../card-types";

/** The thirteen ranks of a suit, from the 2 to the ace. `"T"` is the ten. */
export const RANKS = /* @__PURE__ */ Object.freeze([
  "2",
  "3",
  "4",
  "5",
  "6",
  "7",
  "8",
  "9",
  "T",
  "J",
  "Q",
  "K",
  "A",
] as const);

/** Clubs, diamonds, hearts and spades. */
export const SUITS = /* @__PURE__ */ Object.freeze(["C", "D", "H", "S"] as const);

const CARD_CODES: ReadonlySet<string> = /* @__PURE__ */ new Set(
  /* @__PURE__ */ RANKS.flatMap((rank): string[] => SUITS.map((suit) => rank + suit)).concat("XB", "XR"),
);

/** Whether a value is a {@link Card}. `"??"` is not one. */
export function isCard(value: unknown): value is Card {
  return typeof value === "string" && CARD_CODES.has(value);
}

/** The value as a card, or an `invalid-text` error. */
export function checkCard(value: unknown): Card {
  return isCard(value) ? value : fail("invalid-text", `${show(value)} is not a card such as "7H" or "TS"`);
}

/** A copy of a list of cards that `field` holds, or an error if it is something else. */
export function checkCards(value: unknown, field: string): Card[] {
  if (Array.isArray(value)) return Array.from(value, checkCard);
  return fail("invalid-options", `${field} must be a list of cards, not ${show(value)}`, field);
}

/**
 * The rank of a card.
 *
 * @example
 * ```ts
 * import { rankOf } from "cardshed";
 *
 * rankOf("TS"); // "T"
 * ```
 */
export function rankOf(card: Card): Rank {
  return checkCard(card)[0] as Rank;
}

/** The suit of a card, or `null` for a joker. */
export function suitOf(card: Card): Suit | null {
  return rankOf(card) === "X" ? null : (card[1] as Suit);
}

/** The colour of a card. Jokers have one too. */
export function colorOf(card: Card): Color {
  return /[DHR]$/.test(checkCard(card)) ? "red" : "black";
}
