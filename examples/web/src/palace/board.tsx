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
  const { view, moves, players } = props;
  const Own = moves[0]?.type === "arrange" ? Arranging : Playing;
  return (
    <>
      <Opponents view={view} players={players} tableCards={(seat) => <Slots view={view} seat={seat} />} />
      <Middle view={view} />
      {view.viewer === null ? <Prompt /> : <Own {...props} seat={view.viewer} />}
    </>
  );
}
