// Works out which cards some typed words name, as in "7h 7s", "two sevens" or "all kings".
import { type Card, isCard, type Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { wordsOf } from "../cards/parse";
import { RANK_NAMES } from "../cards/text";
import { isIndex } from "../core/seats";

/** Some cards that a player has named. */
export interface NamedCards {
  /** Each card, exactly or only by its rank. */
  readonly cards: readonly (Card | Rank)[];
  /** Set if the player asks for all the cards of their one rank. */
  readonly all?: true;
}

const COUNTS: Readonly<Record<string, number>> = { A: 1, AN: 1, ONE: 1, 1: 1, PAIR: 2, BOTH: 2, TRIPLE: 3 };

const MOST_OF_A_RANK = 12;

function rankIn(word: string): Rank | undefined {
  return ALL_RANKS.find((rank) => rank === word || (rank === "X" && word === "JOKER"));
}

/** The rank that a plural such as "KINGS", "SIXES" or "7S" names. */
function pluralIn(word: string): Rank | undefined {
  const singular = word === "SIXES" ? "SIX" : word.slice(0, -1);
  if (!word.endsWith("S")) return undefined;
  return rankIn(singular) ?? ALL_RANKS[RANK_NAMES.indexOf(singular.toLowerCase())];
}

/** The plural in words of a rank as people type it, such as "tens" for "10". */
export function pluralOf(typed: string): string {
  return `${RANK_NAMES[ALL_RANKS.indexOf(wordsOf(typed)[0] as Rank)]}s`;
}

/** The meanings of a count and the word that it counts. */
function counted(number: string, word: string, plural: Rank | undefined): NamedCards[] {
  const rank = plural ?? rankIn(word);
  if (number === "ALL") return rank ? [{ cards: [rank], all: true }] : [];
  const count = COUNTS[number] ?? Number(number.replace(/X$/, ""));
  if (!isIndex(count - 1, MOST_OF_A_RANK)) return [];
  // "2 7" is a 2 with a 7, but "2x 7" and "2 7s" are two sevens.
  const isCount = count === 1 || number.endsWith("X") || plural !== undefined;
  const name = isCard(word) && (count === 1 || !plural) ? word : isCount && rank;
  return name ? [{ cards: new Array<Card | Rank>(count).fill(name) }] : [];
}

/**
 * The meanings of some words as cards, with the likeliest last. "2 7s" can be a 2 with the seven of spades, or two
 * sevens. `typed` is the text that the words came from, because "7♠" gives the same word but is never a plural.
 */
export function cardsIn(given: readonly string[], typed: string): NamedCards[] {
  const words = given[0] === "A" && given[1] === "PAIR" ? given.slice(1) : given;
  const each = words.map((word) => (isCard(word) ? word : rankIn(word)));
  const listed = each.every((card) => card !== undefined) ? [{ cards: each }] : [];
  const [first = "", last = first] = words;
  const plural = isCard(last) && !/\b(10|[2-9tjqka])s\b/.test(typed) ? undefined : pluralIn(last);
  if (words.length === 2) return [...listed, ...counted(first, last, plural)];
  return words.length === 1 && listed.length === 0 ? counted("ALL", last, plural) : listed;
}
