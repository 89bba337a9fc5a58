import type { SafeEvent, ViewCard } from "cardshed";
import type { Either } from "../../shared/games";

/** Beyond this many, more cards in the air only cost frames. */
const MOST_AT_ONCE = 6;

/** A card on its way between two elements, each named by its `data-anchor`. */
export interface Flight {
  readonly card: ViewCard;
  readonly from: string;
  readonly to: string;
}

function fly(cards: readonly ViewCard[], from: string, to: string): Flight[] {
  return cards.slice(-MOST_AT_ONCE).map((card) => ({ card, from, to }));
}

/** The cards that an event moves. */
export function flightsOf(event: SafeEvent<Either>): Flight[] {
  const seat = "player" in event ? event.player : null;
  const hand = `hand-${seat}`;
  const slot = (index: number | undefined): string => `slot-${seat}-${index}`;
  switch (event.type) {
    case "drew":
      return fly(event.cards, "stock", hand);
    case "played":
      if ("to" in event) return fly([event.card], hand, event.to);
      return event.cards.flatMap((card, i) => fly([card], event.slots ? slot(event.slots[i]) : hand, "pile"));
    case "arranged":
      return event.faceUp.flatMap((card, i) => fly([card], hand, slot(i)));
    case "turnedUp":
      return fly([event.card], "stock", "pile");
    case "flipped":
      return fly([event.card], event.from === "stock" ? "stock" : slot(event.slot), "pile");
    case "pickedUp":
      return fly(event.cards, "pile", hand);
    case "burned":
      return fly(event.cards, "pile", "burned");
    case "movedPile":
      return fly(event.cards, event.from, event.to);
    case "cleared":
      return fly(event.cards, event.spot, "discarded");
    default:
      return [];
  }
}
