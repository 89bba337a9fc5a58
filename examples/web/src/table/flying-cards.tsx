import type { Place, ViewCard } from "cardshed";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { CardFace } from "../cards/card-face";
import { FLIGHT_MS, type Stage } from "./use-stage";

/** Beyond this many, more cards in the air only cost frames. */
const MOST_AT_ONCE = 6;

interface Props {
  readonly card: ViewCard;
  /** The `data-anchor` of the element that it leaves, and of the one that it reaches. */
  readonly from: string;
  readonly to: string;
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

function Flier({ card, from, to }: Props): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [flier, origin, goal] = [ref.current, anchor(from), anchor(to)];
    if (!flier || !origin || !goal) return undefined;
    const landed = [...goal.querySelectorAll(`[data-card="${card}"]`)].at(-1);
    const path = { transform: [over(origin, flier), over(landed ?? goal, flier)], opacity: [1, 1] };
    const flight = flier.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out" });
    // The table already shows where the stage ends, so the card there stays unseen until its double lands.
    const hiding = landed?.animate({ opacity: [0, 0] }, FLIGHT_MS);
    return () => {
      flight.cancel();
      hiding?.cancel();
    };
  }, [card, from, to]);
  return (
    <span ref={ref} className="flier">
      <CardFace card={card} />
    </span>
  );
}

/** The cards of one stage of a move, in the air. */
export function FlyingCards({ stage }: { readonly stage: Stage | undefined }): ReactNode {
  return (
    <div key={stage?.id} aria-hidden="true">
      {[...(stage?.transfers.slice(-MOST_AT_ONCE) ?? []).entries()].map(([i, { card, from, to }]) => (
        <Flier key={i} card={card} from={anchorOf(from)} to={anchorOf(to)} />
      ))}
    </div>
  );
}
