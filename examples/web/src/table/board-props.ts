import type { Frame, Game } from "cardshed";
import type { Either } from "../../shared/games";

/** What the board of a game is given. */
export interface BoardProps<G extends Either> {
  readonly game: Game<G>;
  readonly view: G["view"];
  /** The cards to draw. It trails the view while a move is shown. */
  readonly layout: Frame<G["view"]>["layout"];
  readonly names: readonly string[];
  /** A few words on each seat, such as "away". */
  readonly notes: readonly (string | undefined)[];
  /** Makes a move, or shows why it is refused. */
  readonly attempt: (move: G["move"]) => void;
  /** Shows a remark where refusals go; `null` clears it. */
  readonly say: (remark: string | null) => void;
}
