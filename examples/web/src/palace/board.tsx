import type { Palace } from "cardshed";
import type { ReactNode } from "react";
import type { BoardProps } from "../table/board-props";
import { Opponents } from "../table/opponents";
import { Prompt } from "../table/prompt";
import { Arranging } from "./arranging";
import { Middle } from "./middle";
import { Playing } from "./playing";
import { Slots } from "./slots";

/** A game of Palace. */
export function PalaceBoard(props: BoardProps<Palace>): ReactNode {
  const { game, view, layout } = props;
  const Own = view.phase === "arrange" && game.toAct(view).includes(view.viewer!) ? Arranging : Playing;
  return (
    <>
      <Opponents {...props} tableCards={(seat) => <Slots layout={layout} seat={seat} />} />
      <Middle layout={layout} reversed={view.direction === -1} />
      {view.viewer === null || view.emptySeats?.includes(view.viewer) ? (
        <Prompt />
      ) : (
        <Own {...props} seat={view.viewer} />
      )}
    </>
  );
}
