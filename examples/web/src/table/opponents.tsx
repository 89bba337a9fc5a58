import type { AnyView, ViewCard } from "cardshed";
import { gameFor } from "cardshed/variants";
import type { CSSProperties, ReactNode } from "react";
import type { Either } from "../../shared/games";
import { partnerOf, statusIn, teamName, teamsIn } from "../../shared/status";
import { cardCount } from "../../shared/words";
import { CardFace } from "../cards/card-face";
import { withKeys } from "../cards/held";
import type { BoardProps } from "./board-props";

interface Props extends Pick<BoardProps<Either>, "view" | "layout" | "names" | "notes"> {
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

/** Everyone in the deal but the viewer, clockwise from the viewer's left. */
export function Opponents({ view, layout, names, notes, tableCards }: Props): ReactNode {
  const acting = gameFor(view).toAct(view);
  const [teams, pot] = [teamsIn(view), statusIn(view, "pot")];
  const seats = names
    .map((_, i) => ((view.viewer ?? -1) + 1 + i) % names.length)
    .filter((seat) => seat !== view.viewer && !view.emptySeats?.includes(seat));
  return (
    <div
      className="opponents"
      style={{ "--slots": view.game === "palace" ? Math.max(3, view.rules.tableSize) : 3 } as CSSProperties}
    >
      {seats.map((seat) => {
        const [name, note] = [names[seat], notes[seat]];
        const team = seat === partnerOf(teams, view.viewer) ? "Your partner" : teamName(teams, seat);
        const hand: readonly ViewCard[] = layout.players[seat]!.hand;
        return (
          <section key={seat} className="opponent" aria-label={name} data-acting={acting.includes(seat)}>
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <small>
              {holding(view, seat)} {note && <span className="notice">{note}</span>}
            </small>
            {team && <small className="team">{team}</small>}
            {pot && <small>paid {pot.paid[seat]}</small>}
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
