import type { Frame, Game } from "cardshed";
import type { Either } from "../../shared/games";

/** Who sits in a seat. */
export interface Player {
  readonly name: string;
  /** A few words under the name, such as "away". */
  readonly note?: string | undefined;
}

/** What the board of a game is given. */
export interface BoardProps<G extends Either> {
  readonly game: Game<G>;
  readonly view: G["view"];
  /** The cards to draw. It trails the view while a move is shown. */
  readonly layout: Frame<G["view"]>["layout"];
  readonly players: readonly Player[];
  /** Makes a move, or shows why it is refused. */
  readonly attempt: (move: G["move"]) => void;
  /** Shows a remark where refusals go; `null` clears it. */
  readonly say: (remark: string | null) => void;
}
