import { isCorner } from "../../cards/spots";
import type { Why } from "../../frontend/why";
import type { Card, KingsCorner, KingsCornerMove, Step } from "../../index";
import { isKing } from "../../kings-corner/fit";
import type { Explaining } from "../search/strategy";

/** The most telling thing that is true of a move of Kings Corner, short of going out. */
export function explain({ game, view, moves, leadsTo }: Explaining<KingsCorner>, move: KingsCornerMove): Why {
  if (move.type === "movePile") return { kind: "movesPile", spot: move.from };
  if (move.type === "endTurn")
    return { kind: moves.some(({ type }) => type === "play") ? "holdsBack" : "nothingFits" };
  if (isKing(move.card) && isCorner(move.to) && view.piles[move.to].length === 0)
    return { kind: "opensCorner" };

  let card: Card | undefined;
  const makesPlace = ({ state }: Step<KingsCorner>): boolean => {
    const followers = game
      .legalMoves(game.viewFor(state, view.viewer))
      .flatMap((next) => (next.type === "play" && next.to === move.to ? [next.card] : []));
    card ??= followers.find((follower) => view.hand.includes(follower));
    return card !== undefined && followers.includes(card) && state.piles[move.to].at(-1) === move.card;
  };
  return leadsTo([move], makesPlace) ? { kind: "makesPlaceFor", card: card! } : { kind: "sheds", count: 1 };
}
