import { type Palace, type PalaceMove, palace } from "cardshed";
import type { ReactNode } from "react";
import { cardText } from "../../shared/words";
import type { BoardProps } from "../table/board-props";
import { Choice } from "../table/choice";

function labelOf(move: PalaceMove): string {
  if (move.type !== "pickUp") return "Chance the stock";
  return move.card ? `Pick up with ${cardText(move.card)}` : "Pick up";
}

/** A button for each move that is not made by pressing a card. */
export function OtherMoves({ moves, attempt, seat }: BoardProps<Palace> & { seat: number }): ReactNode {
  const legal = moves.filter(({ type }) => type === "flipStock" || type === "pickUp");
  // A pick-up is always on offer, to learn why it is refused.
  const bare: PalaceMove = { type: "pickUp", player: seat };
  return (
    <>
      {legal.map((move) => (
        <Choice
          key={palace.formatMove(move)}
          className={moves.length === 1 ? "button primary" : "button"}
          legal
          onChoose={() => attempt(move)}
        >
          {labelOf(move)}
        </Choice>
      ))}
      {!legal.some(({ type }) => type === "pickUp") && (
        <Choice className="button" legal={false} onChoose={() => attempt(bare)}>
          {labelOf(bare)}
        </Choice>
      )}
    </>
  );
}
