import type { Why } from "../../frontend/why";
import type { Game, GameTypes, SeatView, Step } from "../../index";
import { distinctMoves } from "./groups";
import { outcomesOf } from "./outcomes";
import { strategyOf } from "./strategies";

/** Gives the reason for a legal move of a view. `wayOut` holds the moves of a sure win that the move may start. */
export function explainerFor<G extends GameTypes>(
  game: Game<G>,
  view: SeatView<G>,
): (move: G["move"], wayOut?: readonly G["move"][]) => Why {
  const moves = game.legalMoves(view);
  const leadsTo = outcomesOf(game, view);
  const isOnlyMove = distinctMoves(game, view, moves).length === 1 && game.toAct(view).includes(view.viewer);
  const isOut = ({ events }: Step<G>): boolean =>
    events.some((event) => event.type === "wentOut" && "player" in event && event.player === view.viewer);
  return (move, wayOut) => {
    if ((move.type === "play" || wayOut) && leadsTo([move], isOut)) return { kind: "goesOut" };
    if (wayOut && leadsTo([move, ...wayOut.slice(1)], isOut)) return { kind: "startsWayOut" };
    const why = strategyOf(game).explain({ game, view, moves, leadsTo }, move);
    return isOnlyMove && (why.kind === "sheds" || why.kind === "playsLowest") ? { kind: "onlyMove" } : why;
  };
}
