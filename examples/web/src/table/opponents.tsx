import type { AnyView, Frame, ViewCard } from "cardshed";
import { gameFor } from "cardshed/variants";
import type { CSSProperties, ReactNode } from "react";
import { cardCount } from "../../shared/words";
import { CardFace } from "../cards/card-face";
import { withKeys } from "../cards/held";
import type { Player } from "./board-props";

interface Props {
  readonly view: AnyView;
  readonly layout: Frame["layout"];
  readonly players: readonly Player[];
  /** Draws what lies on the table before a seat. */
  readonly tableCards?: (seat: number) => ReactNode;
}

function holding(view: AnyView, seat: number): string {
  const { hand } = view.players[seat]!;
  if (view.resigned?.some(({ player }) => player === seat)) return "resigned";
  if (view.game === "kings-corner") return hand.length > 0 ? cardCount(hand.length) : "out";
  const { faceUp, faceDown } = view.players[seat]!;
  const onTable = [...faceUp, ...faceDown].filter((card) => card !== null).length;
  if (hand.length > 0) return `${hand.length} in hand`;
  return onTable > 0 ? `${onTable} on table` : "out";
}

/** Everyone but the viewer, clockwise from the viewer's left. */
export function Opponents({ view, layout, players, tableCards }: Props): ReactNode {
  const acting = gameFor(view).toAct(view);
  const seats = players
    .map((_, i) => ((view.viewer ?? -1) + 1 + i) % players.length)
    .filter((seat) => seat !== view.viewer);
  return (
    <div
      className="opponents"
      style={{ "--slots": view.game === "palace" ? Math.max(3, view.rules.tableSize) : 3 } as CSSProperties}
    >
      {seats.map((seat) => {
        const { name, note } = players[seat]!;
        const hand: readonly ViewCard[] = layout.players[seat]!.hand;
        return (
          <section key={seat} className="opponent" aria-label={name} data-acting={acting.includes(seat)}>
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <small>
              {holding(view, seat)} {note && <span className="notice">{note}</span>}
            </small>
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
