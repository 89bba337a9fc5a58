import type { MoveFields } from "../core/engine";
import { countOf } from "../core/text/events";
import { MAX_SLOTS } from "./options";
import type { PalaceEvent, PalaceMove } from "./types";

/** The fields of each move. */
export const MOVE_FIELDS: Readonly<Record<PalaceMove["type"], MoveFields>> = {
  arrange: { faceUp: "cards" },
  play: { cards: "cards" },
  flip: { slot: MAX_SLOTS },
  flipStock: {},
  pickUp: { card: "card?" },
};

/** A log line for one of Palace's own events. */
export function describe(event: PalaceEvent, name: (seat: number) => string): string | undefined {
  switch (event.type) {
    case "arranged":
      return `${name(event.player)} laid ${event.faceUp.join(" ")} face up`;
    case "turnedUp":
      return `${event.card} was turned up to start the pile`;
    case "played":
      return `${name(event.player)} played ${event.cards.join(" ")}${event.from === "faceUp" ? " from the table" : ""}`;
    case "flipped": {
      const source = event.from === "stock" ? "off the stock" : "blind";
      return `${name(event.player)} flipped ${event.card} ${source}, and it ${event.fits ? "fitted" : "did not fit"}`;
    }
    case "pickedUp":
      return `${name(event.player)} picked up ${countOf(event.cards)}`;
    case "burned":
      return `${name(event.player)} burned ${countOf(event.cards)}${event.cause === "four" ? " with four of a kind" : ""}`;
    case "skipped":
      return `${name(event.player)} got skipped`;
    case "reversed":
      return `Play turned ${event.direction === 1 ? "clockwise" : "anticlockwise"}`;
    default:
      return undefined;
  }
}
