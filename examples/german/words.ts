// The German for cards, ranks and lists, in the cases that the sentences need.
import {
  type Card,
  colorOf,
  formatCard,
  type Rank,
  rankOf,
  type Suit,
  suitOf,
  type ViewCard,
} from "cardshed";

type Forms = readonly [name: string, subject: string, object: string, plural: string];

const PICTURES: Partial<Record<Rank, Forms>> = {
  J: ["Bube", "ein Bube", "einen Buben", "Buben"],
  Q: ["Dame", "eine Dame", "eine Dame", "Damen"],
  K: ["König", "ein König", "einen König", "Könige"],
  A: ["Ass", "ein Ass", "ein Ass", "Asse"],
  X: ["Joker", "ein Joker", "einen Joker", "Joker"],
};

/** The numbers from 2 to 10 in words. */
export const NUMBERS: readonly string[] = [
  "Zwei",
  "Drei",
  "Vier",
  "Fünf",
  "Sechs",
  "Sieben",
  "Acht",
  "Neun",
  "Zehn",
];

/** The name of each suit. */
export const SUIT_NAMES: Readonly<Record<Suit, string>> = { C: "Kreuz", D: "Karo", H: "Herz", S: "Pik" };

function formsOf(rank: Rank): Forms {
  const name = rank === "T" ? "10" : rank;
  return PICTURES[rank] ?? [name, `eine ${name}`, `eine ${name}`, `${name}er`];
}

/** A rank alone: "9", "König". */
export function rankName(rank: Rank): string {
  return formsOf(rank)[0];
}

/** A rank as the subject of a sentence: "eine 9", "ein König". */
export function asSubject(rank: Rank): string {
  return formsOf(rank)[1];
}

/** A rank as the subject that starts a sentence: "Ein König". */
export function startWith(rank: Rank): string {
  return `E${asSubject(rank).slice(1)}`;
}

/** A rank as the object of a sentence: "eine 9", "einen König". */
export function aRank(rank: Rank): string {
  return formsOf(rank)[2];
}

/** The rank of a card as the object of a sentence. */
export function aRankOf(card: Card): string {
  return aRank(rankOf(card));
}

/** The cards of a rank: "9er", "Könige". */
export function plural(rank: Rank): string {
  return formsOf(rank)[3];
}

/** "eine Karte", "3 Karten". */
export function soManyCards(count: number): string {
  return count === 1 ? "eine Karte" : `${count} Karten`;
}

/** As {@link soManyCards}, for a list. */
export function countOf(cards: readonly unknown[]): string {
  return soManyCards(cards.length);
}

/** "einen Punkt", "3 Punkte", as the object of a sentence. */
export function soManyPoints(count: number): string {
  return count === 1 ? "einen Punkt" : `${count} Punkte`;
}

/** "a, b und c". */
export function listed(items: readonly string[], last: "und" | "oder"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join();
}

/** A card as a German pack prints it: "B♣", "D♥", "Joker (rot)". */
export function cardInGerman(card: ViewCard): string {
  if (card !== "??" && rankOf(card) === "X") return `Joker (${colorOf(card) === "red" ? "rot" : "schwarz"})`;
  return formatCard(card).replace("J", "B").replace("Q", "D");
}

/** A card in words: "Herz-Sieben", "Pik-Dame", "roter Joker". */
export function cardNameInGerman(card: ViewCard): string {
  if (card === "??") return "verdeckte Karte";
  const suit = suitOf(card);
  if (!suit) return `${colorOf(card) === "red" ? "roter" : "schwarzer"} Joker`;
  const rank = rankName(rankOf(card));
  return `${SUIT_NAMES[suit]}-${NUMBERS[Number(rank) - 2] ?? rank}`;
}
