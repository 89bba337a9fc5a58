import { createFormatter } from "cardshed";
import { gameFor } from "cardshed/variants";
import { type Aside, namesBefore } from "../../shared/asides";
import { SUBSTITUTE } from "../../shared/games";
import type { Snapshot } from "../../shared/snapshot";
import { capitalised, wordsWith } from "../../shared/words";

/** A line of the log. */
export interface Line {
  readonly id: string;
  /** How many of the deal's events came before it. */
  readonly at: number;
  readonly type: string;
  readonly text: string;
}

function inWords(aside: Aside, name: string): string {
  if (aside.type === "handedOver")
    return aside.withCards ? `${name} took over from ${aside.from}` : `${name} will play from the next deal`;
  if (aside.type === "left") return `${name} left the table`;
  if (aside.type === "charged") return `Keeping a king cost you ${aside.points}`;
  return `${name} did not answer in time, so ${capitalised(SUBSTITUTE)} chose its move`;
}

/** The end of the log in words, each line with the names that the seats had at the time. */
export function linesOf({ view, events, eventsBefore, asides, names }: Snapshot): Line[] {
  const game = gameFor(view);
  const ofAsides = asides.map((aside, i) => {
    const text = inWords(aside, namesBefore(names, asides.slice(i + 1))[aside.player]!);
    return { id: `aside ${i}`, at: aside.line, type: aside.type, text };
  });
  const ofEvents = events.map((event, i) => {
    const at = eventsBefore + i;
    const later = asides.filter(({ line }) => line > at);
    const text = createFormatter(game, wordsWith(namesBefore(names, later))).event(event);
    return { id: `event ${at}`, at, type: event.type, text };
  });
  return [...ofAsides.filter(({ at }) => at >= eventsBefore), ...ofEvents].sort((a, b) => a.at - b.at);
}

/** Whether a substitute moved for a seat in its latest turn. */
export function wasSubstituted({ events, eventsBefore, asides }: Snapshot, seat: number): boolean {
  const began =
    eventsBefore + events.findLastIndex((event) => event.type === "turnBegan" && event.player === seat);
  return asides.some(({ type, player, line }) => type === "substituted" && player === seat && line > began);
}
