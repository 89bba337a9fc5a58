import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Snapshot } from "../../shared/snapshot";
import { CardFace } from "../cards/card-face";
import { type Flight, flightsOf } from "./flights";

const FLIGHT_MS = 340;

interface Props extends Flight {
  /** How many flights of the same move come first. */
  readonly stage: number;
  /** Whether it lies in sight until then; a card that has yet to land there does not. */
  readonly waits: boolean;
}

function anchor(name: string): Element | null {
  return document.querySelector(`[data-anchor="${name}"]`);
}

/** The transform that lays a flying card over the middle of an element. */
function over(element: Element, flier: HTMLElement): string {
  const { x, y, width, height } = element.getBoundingClientRect();
  const scale = Math.min(1, height / flier.offsetHeight);
  const [left, top] = [x + (width - flier.offsetWidth) / 2, y + (height - flier.offsetHeight) / 2];
  return `translate(${left}px, ${top}px) scale(${scale})`;
}

function Flier({ card, from, to, stage, waits }: Props): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [flier, origin, goal] = [ref.current, anchor(from), anchor(to)];
    if (!flier || !origin || !goal || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return undefined;
    const landed = [...goal.querySelectorAll(`[data-card="${card}"]`)].at(-1);
    const delay = stage * FLIGHT_MS;
    const path = { transform: [over(origin, flier), over(landed ?? goal, flier)], opacity: [1, 1] };
    const flight = flier.animate(path, {
      delay,
      duration: FLIGHT_MS,
      easing: "ease-in-out",
      fill: waits ? "backwards" : "none",
    });
    // The table already shows the result, so the card there stays unseen until its double lands.
    const hiding = landed?.animate({ opacity: [0, 0] }, delay + FLIGHT_MS);
    return () => {
      flight.cancel();
      hiding?.cancel();
    };
  }, [card, from, to, stage, waits]);
  return (
    <span ref={ref} className="flier">
      <CardFace card={card} />
    </span>
  );
}

/** Animates the events of the latest move, one after another. Play never waits for it. */
export function FlyingCards({
  snapshot: { log, fresh, revision },
}: {
  readonly snapshot: Snapshot;
}): ReactNode {
  const [arrivedAt] = useState(revision);
  const events = revision === arrivedAt ? [] : log.slice(log.length - fresh);
  const stages = events
    .map((line) => (line.type === "substituted" ? [] : flightsOf(line)))
    .filter((flights) => flights.length > 0);
  const fliers = stages.flatMap((flights, stage) =>
    flights.map((flight, i) => {
      const waits = !stages[stage - 1]?.some(({ card }) => card === flight.card);
      return { id: `${revision} ${stage} ${i}`, ...flight, stage, waits };
    }),
  );
  return (
    <div aria-hidden="true">
      {fliers.map(({ id, ...flier }) => (
        <Flier key={id} {...flier} />
      ))}
    </div>
  );
}
