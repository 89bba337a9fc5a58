import { cardName, formatCard, isCard, type Rank, suitOf } from "cardshed";

/** Asks for the plain sign, not the emoji. */
const AS_TEXT = "\uFE0E";

/** A rank as it is printed in a list or in a card's corner. */
export function rankLabel(rank: Rank): string {
  if (rank === "X") return "Joker";
  return rank === "T" ? "10" : rank;
}

/** A line from the library with "TD" written as "10♦". Words in players' names are left alone. */
export function withSuitSigns(line: string, names: readonly string[] = []): string {
  return line.replace(/\b\w\w\b/g, (word) => {
    if (!isCard(word) || names.some((name) => name.includes(word) && line.includes(name))) return word;
    return suitOf(word) ? formatCard(word) + AS_TEXT : cardName(word);
  });
}
