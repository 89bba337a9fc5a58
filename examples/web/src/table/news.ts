import { createFormatter } from "cardshed";
import { gameFor } from "cardshed/variants";
import type { Snapshot } from "../../shared/snapshot";
import { wordsWith } from "../../shared/words";
import { linesOf } from "./log-lines";

type Event = Snapshot["events"][number];

/** Whether an event did something to a seat's cards that the seat did not choose. */
function befell(seat: number | null, event: Event, mover: number | undefined): boolean {
  if (event.type === "flipped") return !event.fits && event.player === seat;
  if (event.type !== "variant" || mover === seat) return false;
  const places = (event.moved ?? []).flatMap(({ from, to }) => [from, to]);
  return Object(event.detail).victim === seat || places.some((place) => Object(place).player === seat);
}

/**
 * What the viewer might miss, since on a phone the log is out of sight: what the house rules did in the latest move,
 * and what has befallen the viewer's own cards since they last moved.
 */
export function newsIn(snapshot: Snapshot): string[] {
  const { view, events, eventsBefore, movedAt, names } = snapshot;
  const { viewer } = view;
  const [latest, own] = [Math.max(...movedAt), movedAt[viewer ?? -1] ?? Infinity];
  const news = events.filter((event, i) => {
    const at = eventsBefore + i;
    const move = events.slice(0, i).findLast(({ type }) => type === "played" || type === "flipped");
    return (
      (event.type === "variant" && at >= latest) || (at >= own && befell(viewer, event, Object(move).player))
    );
  });
  const charges = linesOf(snapshot).filter(({ type, at }) => type === "charged" && at >= own);
  const words = createFormatter(gameFor(view), wordsWith(names, viewer));
  return [...new Set([...charges.map(({ text }) => text), ...news.map(words.event)])];
}
