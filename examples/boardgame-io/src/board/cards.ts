import { type AnyView, compareCards, formatCard, SPOTS, type ViewCard } from "cardshed";
import { element } from "./dom";

function row(cards: readonly (ViewCard | null)[]): string {
  return cards.flatMap((card) => (card ? formatCard(card) : [])).join(" ") || "none";
}

function rowsOf(view: AnyView, names: readonly string[]): string[][] {
  if (view.game === "palace")
    return [
      ...view.players.map(({ hand, faceUp, faceDown }, seat) => [
        names[seat]!,
        `${hand.length} in hand, ${faceDown.filter(Boolean).length} face down, face up: ${row(faceUp)}`,
      ]),
      ["Pile", row(view.pile)],
    ];
  return [
    ...view.players.map(({ hand }, seat) => [names[seat]!, `${hand.length} in hand`]),
    ...SPOTS.map((spot) => [spot, row(view.piles[spot])]),
  ];
}

/** Where the cards lie, as a table of text. It is all that differs between the games. */
export function cardTable(view: AnyView, names: readonly string[]): HTMLElement {
  const hand = view.viewer === null ? [] : [["Your hand", row([...view.hand].sort(compareCards))]];
  const rows = [...rowsOf(view, names), ["Stock", String(view.stock.length)], ...hand];
  return element(
    "table",
    {},
    ...rows.map(([head, cards]) => element("tr", {}, element("th", {}, head!), element("td", {}, cards!))),
  );
}
