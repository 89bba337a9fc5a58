import { type Place, type Transfer, transfers, type ViewCard } from "cardshed";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Snapshot } from "../../shared/snapshot";
import { CardFace } from "../cards/card-face";

const FLIGHT_MS = 340;

/** Beyond this many, more cards in the air only cost frames. */
const MOST_AT_ONCE = 6;

interface Props {
  readonly card: ViewCard;
  /** The `data-anchor` of the element that it leaves, and of the one that it reaches. */
  readonly from: string;
  readonly to: string;
  /** How many flights of the same move come first. */
  readonly stage: number;
  /** Whether it lies in sight until then; a card that has yet to land there does not. */
  readonly waits: boolean;
}

function anchorOf(place: Place): string {
  if ("slot" in place) return `slot-${place.player}-${place.slot}`;
  if (place.zone === "hand") return `hand-${place.player}`;
  return place.zone === "spot" ? place.spot : place.zone;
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

/** The cards that the latest move took from one snapshot to the next, in groups that fly together. */
function stagesBetween(before: Snapshot, { view, log, fresh, revision }: Snapshot): Transfer[][] {
  if (revision !== before.revision + 1 || view.viewer !== before.view.viewer) return [];
  const events = log.slice(log.length - fresh);
  const stages: Transfer[][] = [];
  for (const transfer of transfers(before.view, events)) {
    const stage = stages.at(-1);
    if (stage?.[0]?.from.zone === transfer.from.zone && stage[0].to.zone === transfer.to.zone)
      stage.push(transfer);
    else stages.push([transfer]);
  }
  return stages.map((stage) => stage.slice(-MOST_AT_ONCE));
}

/** Animates the latest move, stage by stage. Play never waits for it. */
export function FlyingCards({ snapshot }: { readonly snapshot: Snapshot }): ReactNode {
  const [{ shown, stages }, setLatest] = useState({ shown: snapshot, stages: [] as Transfer[][] });
  if (snapshot !== shown) setLatest({ shown: snapshot, stages: stagesBetween(shown, snapshot) });
  const fliers = stages.flatMap((flights, stage) =>
    flights.map(({ card, from, to }, i) => {
      const waits = !stages[stage - 1]?.some((earlier) => earlier.card === card);
      return {
        id: `${shown.revision} ${stage} ${i}`,
        card,
        from: anchorOf(from),
        to: anchorOf(to),
        stage,
        waits,
      };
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
