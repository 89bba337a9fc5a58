import type { AnyView, ViewCard } from "cardshed";
import type { ReactNode } from "react";
import { KITS } from "../../shared/games";
import { CardFace } from "../cards/card-face";
import { withKeys } from "../cards/held";
import { cardCount } from "../cards/labels";
import type { Player } from "./board-props";

interface Props {
  readonly view: AnyView;
  readonly players: readonly Player[];
  /** Draws what lies on the table before a seat. */
  readonly tableCards?: (seat: number) => ReactNode;
}

/** Everyone but the viewer, clockwise from the viewer's left. */
export function Opponents({ view, players, tableCards }: Props): ReactNode {
  const acting = KITS[view.game].game.toAct(view);
  const seats = players
    .map((_, i) => ((view.viewer ?? -1) + 1 + i) % players.length)
    .filter((seat) => seat !== view.viewer);
  return (
    <div className="opponents">
      {seats.map((seat) => {
        const { name, note } = players[seat]!;
        const hand: readonly ViewCard[] = view.players[seat]!.hand;
        return (
          <section key={seat} className="opponent" aria-label={name} data-acting={acting.includes(seat)}>
            <h2>
              <bdi>{name}</bdi> <small>{note ?? cardCount(hand.length)}</small>
            </h2>
            <div className="fan" data-anchor={`hand-${seat}`} aria-hidden={view.phase !== "over"}>
              {withKeys(hand).map(({ key, card }) => (
                <span key={key}>
                  <CardFace card={card} />
                </span>
              ))}
            </div>
            {tableCards?.(seat)}
          </section>
        );
      })}
    </div>
  );
}
