// Works out what the words of a typed move could mean, without looking at the position.
import type { Card, Rank } from "../cards/card";
import { MAX_TYPED, wordsOf } from "../cards/parse";
import { SPOTS, type Spot } from "../cards/spots";
import { ORDINALS } from "../cards/text";
import { cardsIn, type NamedCards, pluralOf } from "./typed-cards";

/** One way to understand some text. Whatever it leaves out is open. */
export interface Meaning extends NamedCards {
  /** The types of move that its verb can stand for. It is `undefined` if there is no verb. */
  readonly types: readonly string[] | undefined;
  /** Set if it asks to keep the face-up cards as they were dealt. */
  readonly keeps?: true;
  readonly from?: Spot | undefined;
  readonly to?: Spot | undefined;
  /** The card to play on, as in "7 on 8c". */
  readonly onto?: Card | Rank | undefined;
  /** Whether it has the word "corner". */
  readonly corner?: boolean;
  readonly slot?: number;
}

/** What people write for each type of move. Longer phrases come first, because the first match counts. */
const VERBS: readonly (readonly [pattern: RegExp, types: readonly string[]])[] = [
  [/^(FLIP ?STOCK|(FLIP|TRY) (TOP )?STOCK|CHANCE)\b/, ["flipStock"]],
  [/^(PICK ?UP|PICK|TAKE)( PILE)?( UP)?( WITH)?\b/, ["pickUp"]],
  [/^(END ?TURN|END MY TURN|END|PASS|SKIP|DONE)\b/, ["endTurn"]],
  [/^(MOVE ?PILE\b|MOVE(?= \S+ PILE\b))/, ["movePile"]],
  // In "put the 7 pile on the 8", the 7 names a pile and is not played from the hand.
  [/^(LAY |PUT |PLAY )?(?=(\S+ )?PILE (TO|ON|ONTO|IN|AT)\b)/, ["movePile"]],
  [/^MOVE\b/, ["movePile", "play"]],
  [/^(FLIP|BLIND)( A)?( FACE ?DOWN)?( CARD| SLOT)?\b/, ["flip", "flipStock"]],
  [/^(ARRANGE|FACE ?UP)\b/, ["arrange"]],
  [/^(LAY|PUT)\b/, ["play", "arrange"]],
  [/^PLAY\b/, ["play"]],
];

const FILLER: readonly string[] = ["", "MY", "IT", "PLEASE", "FACE", "UP", "CORNER", "PILE"];

/** The words of a move, by what they tell: what moves, where it comes from, and where it goes. */
type Parts = Record<"what" | "from" | "to", string[]>;

/** The part of a move that each of these words begins. */
const PREPOSITIONS: Readonly<Record<string, keyof Parts>> = {
  FROM: "from",
  TO: "to",
  ON: "to",
  ONTO: "to",
  AT: "to",
  IN: "to",
};

const COMPASS: Readonly<Record<string, Spot>> = { NORTH: "N", EAST: "E", SOUTH: "S", WEST: "W" };

function spotOf(word: string): Spot | undefined {
  return SPOTS.find((spot) => spot === word) ?? COMPASS[word];
}

function splitAtPrepositions(words: readonly string[]): Parts {
  const parts: Parts = { what: [], from: [], to: [] };
  let part = parts.what;
  for (const [i, word] of words.entries()) {
    // In "the pile at north to east", a target is still to come, so the first place is where the pile lies.
    const isSource = /^(AT|IN|ON)$/.test(word) && /\b(TO|ON|ONTO) /.test(words.slice(i + 1).join(" "));
    const next = isSource ? "from" : PREPOSITIONS[word];
    if (next) part = parts[next];
    else part.push(word);
  }
  return parts;
}

/** The spots that some cards come from and go to, or `undefined` if the words cannot be read as such. */
function routeIn(
  parts: Parts,
  hasCards: boolean,
  hasTarget: boolean,
): Pick<Meaning, "from" | "to"> | undefined {
  const spotsIn = (words: readonly string[]): Spot[] => words.flatMap((word) => spotOf(word) ?? []);
  const [loose, from, to] = [spotsIn(parts.what), spotsIn(parts.from), spotsIn(parts.to)];
  // A spot without a preposition is where the named card goes, and otherwise the pile that moves.
  if (from.length === 0 && (hasTarget || !hasCards)) from.push(...loose.splice(0, 1));
  // "North east" is one corner.
  const target = [...loose, ...to].join("");
  if (from.length > 1 || (target !== "" && !spotOf(target))) return undefined;
  return { from: from[0], to: spotOf(target) };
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

/** Text without what is only politeness or punctuation. */
function withoutExtras(text: string): string {
  return (
    text
      .replace(/^i(['’]ll|['’]m| will| am)? /i, "")
      // With an apostrophe, "7's" is a plural and never the seven of spades.
      .replace(/\b(10|[2-9TJQKA])['’]s\b/gi, (_, rank: string) => pluralOf(rank))
      .replace(/['’]s\b/gi, "s")
      .replace(/→|-?>/g, " to ")
      .replace(/[:;.!?"()`*+&/]/g, " ")
      .replace(/\b(n)orth-?([ew])(?:ast|est)\b|\b(s)outh-?([ew])(?:ast|est)\b/gi, "$1$2$3$4")
  );
}

/** Every way to understand some normalised text as a move, with the likeliest last. */
export function meaningsOf(text: string): Meaning[] {
  const plain = withoutExtras(text);
  // Translating the text and spelling out its plurals may have made it longer.
  if (plain.length > MAX_TYPED) return [];
  const line = wordsOf(plain).join(" ");
  if (/^(KEEP|READY)$/.test(line)) return [{ types: ["arrange"], cards: [], keeps: true }];
  const [verb, types] = VERBS.find(([pattern]) => pattern.test(line)) ?? [/^/];
  const words = line
    .replace(verb, "")
    .split(" ")
    .filter((word) => !FILLER.includes(word));
  const slots = types?.includes("flip") ? slotsIn(line, words) : [];
  if (slots.length > 0)
    return slots.filter((slot) => slot >= 0).map((slot) => ({ types: ["flip"], cards: [], slot }));

  const parts = splitAtPrepositions(words);
  const cardsAmong = (some: readonly string[]): NamedCards[] =>
    cardsIn(
      some.filter((word) => !spotOf(word)),
      plain,
    );
  const target = cardsAmong(parts.to).at(-1)?.cards;
  if (target === undefined || target.length > 1) return [];
  const [onto] = target;
  const corner = line.includes("CORNER");
  return cardsAmong([...parts.what, ...parts.from]).flatMap((named) => {
    const hasCards = named.cards.length > 0;
    const route = routeIn(parts, hasCards, parts.to.length > 0);
    const isPileMove = route?.from && (route.to || onto || corner);
    return route && (types || hasCards || isPileMove) ? { types, ...named, ...route, onto, corner } : [];
  });
}
