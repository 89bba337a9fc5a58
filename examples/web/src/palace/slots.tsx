import type { PalaceLayout } from "cardshed";
import type { ReactNode } from "react";
import { CardFace } from "../cards/card-face";

interface Props {
  readonly layout: PalaceLayout;
  readonly seat: number;
  /** Draw the cards of a slot, where they are to be more than pictures. */
  readonly up?: (slot: number) => ReactNode;
  readonly down?: (slot: number, card: ReactNode) => ReactNode;
}

/** A player's table cards: in each slot, one face up on one face down. */
export function Slots({ layout, seat, up, down }: Props): ReactNode {
  const { faceUp, faceDown } = layout.players[seat]!;
  return (
    <div className="slots">
      {[...faceDown.entries()].map(([slot, hidden]) => {
        const under = hidden ? <CardFace card={hidden} /> : <span className="place" />;
        const shown = faceUp[slot];
        return (
          <div key={slot} className="slot" data-anchor={`slot-${seat}-${slot}`}>
            {hidden && !shown && down ? down(slot, under) : under}
            <div className="up">{up ? up(slot) : shown && <CardFace card={shown} />}</div>
          </div>
        );
      })}
    </div>
  );
}
