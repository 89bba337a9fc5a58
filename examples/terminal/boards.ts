import {
  type Card,
  compareCards,
  type KingsCornerView,
  type PalaceView,
  type Spot,
  type ViewCard,
} from "cardshed";
import { gameFor } from "cardshed/variants";
import { columns } from "./layout";

const COMPASS: readonly (readonly (Spot | null)[])[] = [
  ["NW", "N", "NE"],
  ["W", null, "E"],
  ["SW", "S", "SE"],
];

const PILE_SHOWN = 6;

function row(cards: readonly (ViewCard | null)[]): string {
  return cards.map((card) => card ?? "--").join(" ") || "empty";
}

function sorted(cards: readonly Card[]): Card[] {
  return [...cards].sort(compareCards);
}

/** A Palace table as one seat sees it. */
export function palaceBoard(
  view: PalaceView & { readonly viewer: number },
  names: readonly string[],
): string {
  const seats = view.players.map(({ hand, faceUp, faceDown }, seat) => [
    names[seat]!,
    `${hand.length} in hand`,
    `face up ${row(faceUp)}`,
    `face down ${row(faceDown)}`,
  ]);
  const { toBeat, ranksThatFit } = gameFor(view).situation(view, view.viewer);
  const pile = `${view.pile.length > PILE_SHOWN ? "… " : ""}${row(view.pile.slice(-PILE_SHOWN))}`;
  const task =
    view.phase === "arrange"
      ? ["To do", `choose the ${view.rules.tableSize} cards to lie face up`]
      : toBeat
        ? ["Fits", `${ranksThatFit.join(" ")} (on ${toBeat})`]
        : ["To beat", "nothing"];
  const middle = [
    ["Stock", String(view.stock.length)],
    ["Pile", view.pile.length > 0 ? `${pile} (${view.pile.length})` : pile],
    ["Hand", row(sorted(view.hand))],
    task,
  ];
  return `${columns(seats)}\n\n${columns(middle)}`;
}

/** A Kings Corner table as one seat sees it. Only a pile's base and top matter, so only they are shown. */
export function kingsCornerBoard(view: KingsCornerView, names: readonly string[]): string {
  const cell = (spot: Spot | null): string => {
    if (spot === null) return `Stock ${view.stock.length}`;
    const pile = view.piles[spot];
    return `${spot.padEnd(2)} [${pile.length > 2 ? `${pile[0]} … ${pile.at(-1)}` : pile.join(" ")}]`;
  };
  return [
    columns(view.players.map(({ hand }, seat) => [names[seat]!, `${hand.length} in hand`])),
    columns(COMPASS.map((spots) => spots.map(cell))),
    columns([["Hand", row(sorted(view.hand))]]),
  ].join("\n\n");
}
