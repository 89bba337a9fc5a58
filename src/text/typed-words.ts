// Works out what the words of a typed move could mean, without looking at the position.
import { type Card, isCard, type Rank } from "../cards/card";
import { ALL_RANKS } from "../cards/order";
import { wordsOf } from "../cards/parse";
import { isCorner, SPOTS, type Spot } from "../cards/spots";
import { ORDINALS, RANK_NAMES } from "../cards/text";
import { isIndex } from "../core/seats";

/** One way to understand some text. Whatever it leaves out is open. */
export interface Meaning {
  /** The types of move that its verb can stand for. It is `undefined` if there is no verb. */
  readonly types: readonly string[] | undefined;
  /** The cards that it names, exactly or only by their rank. */
  readonly cards: readonly (Card | Rank)[];
  /** Set if it asks for all the cards of its one rank. */
  readonly all?: true;
  /** Set if it asks to keep the face-up cards as they were dealt. */
  readonly keeps?: true;
  readonly spots: readonly Spot[];
  /** Whether it has the word "corner". */
  readonly corner?: boolean;
  readonly slot?: number;
}

/** What people write for each type of move. Longer phrases come first, because the first match counts. */
const VERBS: readonly (readonly [pattern: RegExp, types: readonly string[]])[] = [
  [/^(FLIP ?STOCK|(FLIP|TRY) (TOP )?STOCK|CHANCE)\b/, ["flipStock"]],
  [/^(PICK ?UP|PICK|TAKE)( PILE)?( UP)?( WITH)?\b/, ["pickUp"]],
  [/^(END ?TURN|END MY TURN|END|PASS|SKIP|DONE)\b/, ["endTurn"]],
  [/^(MOVE ?PILE|MOVE)\b/, ["movePile", "play"]],
  [/^(FLIP|BLIND)( A)?( FACE ?DOWN)?( CARD| SLOT)?\b/, ["flip", "flipStock"]],
  [/^(ARRANGE|FACE ?UP)\b/, ["arrange"]],
  [/^(LAY|PUT)\b/, ["play", "arrange"]],
  [/^PLAY\b/, ["play"]],
];

const FILLER: readonly string[] = [
  "TO",
  "ON",
  "ONTO",
  "AT",
  "IN",
  "FROM",
  "MY",
  "IT",
  "PLEASE",
  "FACE",
  "UP",
  "CORNER",
  "PILE",
];

const COMPASS: Readonly<Record<string, Spot>> = { NORTH: "N", EAST: "E", SOUTH: "S", WEST: "W" };

const COUNTS: Readonly<Record<string, number>> = { A: 1, AN: 1, ONE: 1, 1: 1, PAIR: 2, BOTH: 2, TRIPLE: 3 };

const MOST_OF_A_RANK = 12;

function rankIn(word: string): Rank | undefined {
  return ALL_RANKS.find((rank) => rank === word || (rank === "X" && word === "JOKER"));
}

/** The rank that a plural such as "KINGS", "SIXES" or "7S" names. The last is also the seven of spades. */
function pluralIn(word: string): Rank | undefined {
  const singular = word === "SIXES" ? "SIX" : word.slice(0, -1);
  if (!word.endsWith("S")) return undefined;
  return rankIn(singular) ?? ALL_RANKS[RANK_NAMES.indexOf(singular.toLowerCase())];
}

/** The plural in words of a rank as people type it, such as "tens" for "10". */
function pluralOf(typed: string): string {
  return `${RANK_NAMES[ALL_RANKS.indexOf(wordsOf(typed)[0] as Rank)]}s`;
}

/** The meanings of some words as cards. "2 7s" can be a 2 with the seven of spades, or two sevens. */
function cardsIn(given: readonly string[]): Pick<Meaning, "cards" | "all">[] {
  const words = given[0] === "A" && given[1] === "PAIR" ? given.slice(1) : given;
  const each = words.map((word) => (isCard(word) ? word : rankIn(word)));
  const found: Pick<Meaning, "cards" | "all">[] = [];

  const [first = "", last = first] = words;
  const rank = words.length <= 2 ? (pluralIn(last) ?? rankIn(last)) : undefined;
  const count = words.length === 2 ? (COUNTS[first] ?? Number(first.replace(/X$/, ""))) : Number.NaN;
  const isCounted = count === 1 || first.endsWith("X") || pluralIn(last) !== undefined;
  if (rank && isCounted && isIndex(count - 1, MOST_OF_A_RANK))
    found.push({ cards: new Array<Rank>(count).fill(rank) });
  if (rank && (first === "ALL" || (words.length === 1 && each[0] === undefined)))
    found.push({ cards: [rank], all: true });
  if (words.length === 2 && COUNTS[first] === 1 && isCard(last)) found.push({ cards: [last] });
  return each.every((card) => card !== undefined) ? [{ cards: each }, ...found] : found;
}

/** The meanings of some spots. "North east" can be two sides, or one corner if that leaves at least `fewest` spots. */
function spotsIn(spots: readonly Spot[], fewest: number): (readonly Spot[])[] {
  const corner = SPOTS.find(
    (spot) => isCorner(spot) && spots.length > fewest && spot === spots.slice(-2).join(""),
  );
  return corner ? [spots, [...spots.slice(0, -2), corner]] : [spots];
}

/** The slots that the words after "flip" can name. */
function slotsIn(line: string, words: readonly string[]): number[] {
  const ordinal = ORDINALS.indexOf(words[0]?.toLowerCase() ?? "");
  if (ordinal >= 0) return [ordinal];
  if (!/^\d$/.test(words.join(" "))) return [];
  // The notation counts slots from 0, but labels and people count cards from 1.
  const number = Number(words[0]);
  return line.includes("CARD") ? [number - 1] : [number, number - 1];
}

/** Every way to understand some text as a move. */
export function meaningsOf(text: string): Meaning[] {
  const plain = text
    .replace(/^i(['’]ll| will)? /i, "")
    // With an apostrophe, "7's" is a plural and never the seven of spades.
    .replace(/\b(10|[2-9TJQKA])['’]s\b/gi, (_, rank: string) => pluralOf(rank))
    .replace(/['’]s\b/gi, "s")
    .replace(/[:;.!?"()>→`*+/]|->/g, " ")
    .replace(/\b(n)orth-?([ew])(?:ast|est)\b|\b(s)outh-?([ew])(?:ast|est)\b/gi, "$1$2$3$4");
  const line = wordsOf(plain).join(" ");
  if (/^(KEEP|READY)$/.test(line)) return [{ types: ["arrange"], cards: [], spots: [], keeps: true }];
  const [verb, types] = VERBS.find(([pattern]) => pattern.test(line)) ?? [/^/];
  const words = line
    .replace(verb, "")
    .split(" ")
    .filter((word) => word !== "" && !FILLER.includes(word));
  const slots = types?.includes("flip") ? slotsIn(line, words) : [];
  if (slots.length > 0)
    return slots.filter((slot) => slot >= 0).map((slot) => ({ types: ["flip"], cards: [], spots: [], slot }));

  const spotOf = (word: string): Spot | undefined => SPOTS.find((spot) => spot === word) ?? COMPASS[word];
  const spots = words.flatMap((word) => spotOf(word) ?? []);
  const corner = line.includes("CORNER");
  if (types === undefined && words.length === spots.length && spots.length < (corner ? 1 : 2)) return [];
  return cardsIn(words.filter((word) => !spotOf(word))).flatMap((cards) =>
    spotsIn(spots, cards.cards.length > 0 ? 1 : 2).map((some) => ({
      types,
      ...cards,
      corner,
      spots: some,
    })),
  );
}
