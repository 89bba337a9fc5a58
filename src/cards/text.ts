import { fail, show } from "../errors";
import {
  type Card,
  checkCard,
  colorOf,
  isCard,
  type Rank,
  SUITS,
  type Suit,
  suitOf,
  type ViewCard,
} from "./card";
import { rankIndex } from "./order";

const MAX_TYPED = 1000;

const SUIT_NAMES: Readonly<Record<Suit, string>> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

const SUIT_SIGNS: Readonly<Record<string, Suit>> = {
  "♣": "C",
  "♧": "C",
  "♦": "D",
  "♢": "D",
  "♥": "H",
  "♡": "H",
  "❤": "H",
  "♠": "S",
  "♤": "S",
};

/** A rank in words: "ten", "queen". */
function rankName(card: Card | Rank): string {
  return "two three four five six seven eight nine ten jack queen king ace joker".split(" ")[
    rankIndex(card)
  ]!;
}

/** A rank as a player would say it: "a 9", "an 8", "a queen". */
export function aRank(card: Card | Rank): string {
  const index = rankIndex(card);
  const name = index <= rankIndex("T") ? String(index + 2) : rankName(card);
  return `${name === "8" || name === "ace" ? "an" : "a"} ${name}`;
}

/** A card in words, for labels and screen readers: "ten of hearts", "red joker", "hidden card". */
export function cardName(card: ViewCard): string {
  if (card === "??") return "hidden card";
  const suit = suitOf(checkCard(card));
  return suit === null ? `${colorOf(card)} joker` : `${rankName(card)} of ${SUIT_NAMES[suit]}`;
}

/** A card as it is printed, which `parseCard` reads back: "10♥", "Q♠". Jokers and `"??"` stay as they are. */
export function formatCard(card: ViewCard): string {
  const suit = card === "??" ? null : suitOf(card);
  return suit === null ? card : card[0]!.replace("T", "10") + "♣♦♥♠"[SUITS.indexOf(suit)];
}

/** Typed text as upper-case words, with suit signs as letters and "10" as "T". */
export function wordsOf(text: unknown): string[] {
  if (typeof text !== "string") fail("invalid-text", `Expected text, not ${show(text)}`);
  // Normalising takes quadratic time on a long run of accents.
  if (text.length > MAX_TYPED) fail("invalid-text", `The text is over the limit of ${MAX_TYPED} characters`);
  return text
    .normalize("NFKC")
    .replace(/\uFE0E|\uFE0F/g, "")
    .replace(/ ?([♠-♧❤])/g, (_, sign: string) => `${SUIT_SIGNS[sign]} `)
    .toUpperCase()
    .replace(/\b10(?=[CDHS])/g, "T")
    .split(/[\s,]+/)
    .filter((word) => word !== "");
}

/**
 * Reads a card as people type it, in any case. Anything else is an `invalid-text` error.
 *
 * @example
 * ```ts
 * import { parseCard } from "cardshed";
 *
 * ["10h", "Th", "10♥"].map(parseCard); // "TH" each time
 * ```
 */
export function parseCard(text: string): Card {
  const [word, ...more] = wordsOf(text);
  if (isCard(word) && more.length === 0) return word;
  return fail("invalid-text", `${show(text)} is not a card: write a rank and a suit, such as 7H, 10s or Q♦`);
}
