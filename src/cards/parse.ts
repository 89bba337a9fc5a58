import { fail, show } from "../errors";
import { type Card, isCard, RANKS, SUITS } from "./card";
import { RANK_NAMES, SUIT_NAMES } from "./text";

/** The most characters of typed text that are read. */
export const MAX_TYPED = 1000;

const RANK = /^[2-9TJQKA]$/;

const SUIT = /^[CDHS]$/;

/** The value as typed text, or an `invalid-text` error. */
export function checkText(text: unknown): string {
  if (typeof text !== "string") fail("invalid-text", `Expected text, not ${show(text)}`);
  // Normalising takes quadratic time on a long run of accents.
  if (text.length > MAX_TYPED) fail("invalid-text", `The text is over the limit of ${MAX_TYPED} characters`);
  return text;
}

/** Turns a word into the letters of the ranks and suits that it names. "HEARTS" gives H, and "10H" gives T and H. */
function lettersOf(word: string): string[] {
  const name = word.toLowerCase();
  const suit = SUIT_NAMES.findIndex((plural) => plural === name || plural === `${name}s`);
  const letter = RANKS[RANK_NAMES.indexOf(name)] ?? SUITS[suit];
  if (letter) return [letter];
  const short = word.replaceAll("10", "T");
  return /^(T|([2-9TJQKA][CDHS]|[CDHS][2-9TJQKA])+)$/.test(short) ? [...short] : [word];
}

/** Typed text as upper-case words, with each card as one word such as "TH", however it was written. */
export function wordsOf(text: unknown): string[] {
  const parts = checkText(text)
    .normalize("NFKC")
    .replace(/\uFE0E|\uFE0F/g, "")
    .replace(/[♠-♧❤]/g, (sign) => ` ${"SHDCSHDCH"["♠♡♢♣♤♥♦♧❤".indexOf(sign)]} `)
    .toUpperCase()
    .replace(/(\w)[-_](?=[A-Z])|\b([CDHS])-(?=\d)/g, "$1$2 ")
    .replace(/\b(R)ED\s+JOKER\b|\b(B)LACK\s+JOKER\b/g, "X$1$2")
    .split(/[\s,]+/)
    .filter((word) => !["", "OF", "AND", "THE"].includes(word))
    .flatMap(lettersOf);
  const words: string[] = [];
  for (const part of parts) {
    const last = words.at(-1) ?? "";
    if (RANK.test(last) && SUIT.test(part)) words.push(words.pop() + part);
    else if (SUIT.test(last) && RANK.test(part)) words.push(part + words.pop());
    else words.push(part);
  }
  return words;
}

/** The card that a value names, if it is text that names one. */
export function cardIn(text: unknown): Card | undefined {
  if (typeof text !== "string" || text.length > MAX_TYPED) return undefined;
  const [word, ...more] = wordsOf(text);
  return isCard(word) && more.length === 0 ? word : undefined;
}

/**
 * Reads a card as people type it. Case does not matter, the rank or the suit may come first, and each may be a
 * letter, a sign or a word. Anything else
 * is an `invalid-text` error.
 *
 * @example
 * ```ts
 * import { parseCard } from "cardshed";
 *
 * ["10h", "Th", "10♥", "H10", "ten of hearts"].map(parseCard); // "TH" each time
 * ```
 */
export function parseCard(text: string): Card {
  return (
    cardIn(checkText(text)) ??
    fail("invalid-text", `${show(text)} is not a card: write a rank and a suit, such as 7H, 10s or Q♦`)
  );
}
