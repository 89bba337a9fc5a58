/** A rank as it is printed in a list or in a card's corner. */
export function rankLabel(rank: string): string {
  if (rank === "X") return "Joker";
  return rank === "T" ? "10" : rank;
}
