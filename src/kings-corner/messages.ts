import type { MoveFields } from "../core/engine";
import { countOf } from "../core/text/events";
import { SPOTS } from "./spots";
import type { KingsCornerEvent, KingsCornerMove } from "./types";

/** The fields of each move. */
export const MOVE_FIELDS: Readonly<Record<KingsCornerMove["type"], MoveFields>> = {
  play: { card: "card", to: SPOTS },
  movePile: { from: SPOTS, to: SPOTS },
  endTurn: {},
};

/** A log line for one of Kings Corner's own events. */
export function describe(event: KingsCornerEvent, name: (seat: number) => string): string | undefined {
  switch (event.type) {
    case "played":
      return `${name(event.player)} played ${event.card} at ${event.to}`;
    case "movedPile":
      return `${name(event.player)} moved ${countOf(event.cards)} from ${event.from} to ${event.to}`;
    case "cleared":
      return `The full corner at ${event.spot} was cleared`;
    default:
      return undefined;
  }
}
